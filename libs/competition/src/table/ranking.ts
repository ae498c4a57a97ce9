import { at } from '@spellkeeper/decider';
import { Scoresheet } from './scoresheet';
import type { DecidingPlace, Stage, Step } from './stage';
import { measuresOf, type Working } from './steps';
import type { Term } from './terms';

/** Why a team is above the next: the first measure on which they differ. */
export interface Lead extends Working {
  readonly nextValue: number;
  readonly nextTerms: readonly Term[];
}

/** Teams that are level across a deciding place, with every ordinary fixture played. */
export interface Tie extends DecidingPlace {
  readonly teams: readonly string[];
  readonly playedOff: boolean;
}

export interface Placing {
  readonly team: string;
  /** Null if the next team is level, or there is none. */
  readonly lead: Lead | null;
  readonly tie: Tie | null;
}

/** Teams that the steps so far have left level. */
interface Level {
  readonly teams: readonly string[];
  /** The best of the places that they hold, counted as deciding places are. */
  readonly top: number;
}

/** A withdrawn team enters no play-off, so it falls below those that do. */
export const OVER_WITHDRAWN: Lead = {
  step: 'play-off',
  measure: 'withdrawal',
  value: 1,
  terms: [],
  nextValue: 0,
  nextTerms: [],
};

export function rank(stage: Stage): Placing[] {
  return rankSheet(new Scoresheet(stage));
}

export function rankSheet(sheet: Scoresheet): Placing[] {
  return order({ teams: sheet.teams, top: 1 }, sheet.stage.chain, sheet);
}

/** Orders level teams by what is left of the chain. */
function order(level: Level, chain: readonly Step[], sheet: Scoresheet): Placing[] {
  const [step] = chain;
  // Lots will split everyone, so no step after them ever has a say.
  const awaitsLots = step === 'lots' && !sheet.stage.lots;
  if (!step || awaitsLots || level.teams.length < 2) {
    return level.teams.map((team) => ({ team, lead: null, tie: null }));
  }
  return step === 'play-off' ? playOff(level, chain, sheet) : splitAndOrder(level, chain, sheet);
}

function playOff(level: Level, chain: readonly Step[], sheet: Scoresheet): Placing[] {
  const rest = chain.slice(1);
  const tie = tieOf(level, sheet);
  if (!tie) return order(level, rest, sheet);

  const tied = { teams: tie.teams, top: level.top };
  const placings = tie.playedOff
    ? splitAndOrder(tied, chain, sheet).map((placing) => ({ ...placing, tie }))
    : // Until the play-off is over, no later step may claim to have separated them.
      order(tied, rest, sheet).map(({ team }) => ({ team, lead: null, tie }));
  const withdrawn = level.teams.filter((team) => sheet.hasWithdrawn(team));
  if (withdrawn.length === 0) return placings;
  return [...leading(placings, OVER_WITHDRAWN), ...order({ ...level, teams: withdrawn }, rest, sheet)];
}

function tieOf({ teams: level, top }: Level, sheet: Scoresheet): Tie | null {
  if (!sheet.complete) return null;
  const teams = level.filter((team) => !sheet.hasWithdrawn(team));
  const [deciding] = sheet.stage.decidingPlaces
    .filter(({ place }) => top <= place && place < top + teams.length - 1)
    .sort((one, next) => one.place - next.place);
  return deciding
    ? { ...deciding, teams, playedOff: measuresOf(['play-off'], teams, sheet).length > 0 }
    : null;
}

function splitAndOrder(level: Level, chain: readonly Step[], sheet: Scoresheet): Placing[] {
  const block = firstBlock(chain);
  let { top } = level;
  return split(level.teams, block, sheet).flatMap(({ teams, lead }) => {
    const again = block.every(isHeadToHead) && teams.length < level.teams.length;
    const placings = order({ teams, top }, again ? chain : chain.slice(block.length), sheet);
    top += teams.filter((team) => !sheet.hasWithdrawn(team)).length;
    return leading(placings, lead);
  });
}

function leading(placings: readonly Placing[], lead: Lead | null): Placing[] {
  return placings.with(-1, { ...at(placings, placings.length - 1), lead });
}

/** Neighbouring head-to-head steps are measured together, over the same teams. */
function firstBlock(chain: readonly Step[]): readonly Step[] {
  const end = chain.findIndex((step) => !isHeadToHead(step));
  return end === -1 ? chain : chain.slice(0, Math.max(1, end));
}

function isHeadToHead(step: Step): boolean {
  return step.startsWith('head-to-head');
}

/** The groups that a block leaves level, best first, each with its lead over the next. */
function split(
  level: readonly string[],
  block: readonly Step[],
  sheet: Scoresheet,
): { teams: string[]; lead: Lead | null }[] {
  const measures = measuresOf(block, level, sheet);
  const sorted = level
    .map((team) => ({ team, workings: measures.map((measure) => measure(team)) }))
    .sort((one, next) => {
      const lead = firstDifference(one.workings, next.workings);
      return lead ? lead.nextValue - lead.value : 0;
    });

  const groups = [];
  let teams: string[] = [];
  for (const [index, { team, workings }] of sorted.entries()) {
    teams.push(team);
    const next = sorted[index + 1];
    const lead = next ? firstDifference(workings, next.workings) : null;
    if (next && !lead) continue;
    groups.push({ teams, lead });
    teams = [];
  }
  return groups;
}

function firstDifference(own: readonly Working[], others: readonly Working[]): Lead | null {
  const index = own.findIndex(({ value }, measure) => value !== at(others, measure).value);
  if (index === -1) return null;
  const { step, measure, value, terms } = at(own, index);
  const next = at(others, index);
  return { step, measure, value, terms, nextValue: next.value, nextTerms: next.terms };
}
