import { at } from '@spellkeeper/decider';
import { haveAllMet, type DecidingPlace, type Stage, type Step } from './stage';
import { ordinaryFixtures, playOffFixtures, RULES } from './steps';

/** Why a team is above the next. */
export interface Lead {
  readonly step: Step;
  readonly measure: string;
  readonly value: number;
  readonly nextValue: number;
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

interface Part {
  readonly teams: string[];
  lead: Lead | null;
}

export function rank(stage: Stage): Placing[] {
  return order(stage.teams, stage.chain, 1, stage);
}

/** Orders level teams, which hold the places from `top` down, by what is left of the chain. */
function order(level: readonly string[], chain: readonly Step[], top: number, stage: Stage): Placing[] {
  const [step] = chain;
  if (!step || level.length < 2) return level.map((team) => ({ team, lead: null, tie: null }));
  if (step !== 'play-off') return splitAndOrder(level, chain, top, stage);

  const tie = tieOf(level, top, stage);
  if (tie?.playedOff) return splitAndOrder(level, chain, top, stage).map((placing) => ({ ...placing, tie }));
  const skipped = order(level, chain.slice(1), top, stage);
  // Until the play-off is over, no later step may claim to have separated them.
  return tie ? skipped.map(({ team }) => ({ team, lead: null, tie })) : skipped;
}

function splitAndOrder(
  level: readonly string[],
  chain: readonly Step[],
  top: number,
  stage: Stage,
): Placing[] {
  const block = firstBlock(chain);
  const placings: Placing[] = [];
  for (const { teams, lead } of split(level, block, stage)) {
    const again = block.every(isHeadToHead) && teams.length < level.length;
    const ordered = order(teams, again ? chain : chain.slice(block.length), top + placings.length, stage);
    placings.push(...ordered.slice(0, -1), { ...at(ordered, ordered.length - 1), lead });
  }
  return placings;
}

/** Neighbouring head-to-head steps are measured together, over the same teams. */
function firstBlock(chain: readonly Step[]): readonly Step[] {
  const end = chain.findIndex((step) => !isHeadToHead(step));
  return end === -1 ? chain : chain.slice(0, Math.max(1, end));
}

function isHeadToHead(step: Step): boolean {
  return step.startsWith('head-to-head');
}

function split(level: readonly string[], block: readonly Step[], stage: Stage): Part[] {
  const measures = block.flatMap((step) =>
    RULES[step](level, stage).map((measure) => ({ step, ...measure })),
  );
  const difference = (one: number, next: number): Lead | undefined =>
    measures
      .map(({ step, name, values }) => ({
        step,
        measure: name,
        value: at(values, one),
        nextValue: at(values, next),
      }))
      .find(({ value, nextValue }) => value !== nextValue);
  const sorted = [...level.keys()].sort((one, next) => {
    const lead = difference(one, next);
    return lead ? lead.nextValue - lead.value : 0;
  });

  let part: Part = { teams: [], lead: null };
  const parts = [part];
  sorted.forEach((index, place) => {
    part.teams.push(at(level, index));
    part.lead = difference(index, sorted[place + 1] ?? index) ?? null;
    if (part.lead) parts.push((part = { teams: [], lead: null }));
  });
  return parts;
}

function tieOf(level: readonly string[], top: number, stage: Stage): Tie | null {
  const ordinary = ordinaryFixtures(stage);
  const deciding = stage.decidingPlaces.find(({ place }) => top <= place && place < top + level.length - 1);
  if (!deciding || ordinary.length === 0 || ordinary.some(({ result }) => !result)) return null;
  return { ...deciding, teams: level, playedOff: haveAllMet(level, playOffFixtures(level, stage)) };
}
