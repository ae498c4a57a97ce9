import { dateEffects, type DateEffects } from '../calendar/date-effects';
import type { BodyOf } from '../events';
import { table, type TableRow } from '../table/table';
import { choiceIn } from './corrections';
import { qualifiersFrom } from './format';
import {
  divisionNumbers,
  endingOf,
  fixtureOf,
  roundOf,
  stageOf,
  stagePlan,
  type DivisionEnding,
  type Round,
  type Season,
  type SeasonFixture,
  type SeasonStage,
  type StageKey,
  type TableKey,
} from './season';
import { differ } from './settings';
import { rowsOf, tableOf, tablesIn } from './tables';

export interface Change<Value> {
  readonly before: Value;
  readonly after: Value;
}

export type Line = Pick<TableRow, 'rank' | 'matchPoints' | 'boardPoints'>;

interface TableMove extends Change<Line | null> {
  readonly team: string;
}

type PlayOffCall = BodyOf<'PlayOffCalled'>;

/** How one state of a season differs from another. */
export interface Effects extends DateEffects {
  readonly tables: readonly { readonly key: TableKey; readonly moves: readonly TableMove[] }[];
  readonly added: readonly SeasonFixture[];
  /** As they were. */
  readonly removed: readonly SeasonFixture[];
  readonly results: readonly Change<SeasonFixture>[];
  readonly duties: readonly Change<SeasonFixture>[];
  readonly playOffsCalled: readonly PlayOffCall[];
  readonly playOffsCancelled: readonly PlayOffCall[];
  /** Swiss rounds that would give a team a bye that it has not now. It scores at once. */
  readonly byes: readonly Round[];
  readonly roundsOpened: readonly Round[];
  readonly endings: readonly (Change<DivisionEnding | null> & { readonly division: number })[];
  /** Divisions that would wait for the organiser to choose a way on. */
  readonly choices: readonly number[];
  /** Stages in which lots not yet drawn would decide something. Whatever follows from them is left out. */
  readonly leftToLots: readonly StageKey[];
}

/** `after` comes from a rehearsal, so any lots that it has drawn are not the real ones, and nothing here rests on them. */
export function effectsBetween(before: Season, after: Season): Effects {
  const isNewlyDrawn = (stage: SeasonStage): boolean => stage.lots !== null && !stageOf(before, stage)?.lots;
  const leftToLots = after.stages.filter((stage) => isNewlyDrawn(stage) && lotsDecide(after, stage));
  const isKnown = (key: StageKey): boolean =>
    !leftToLots.some(({ division, stage }) => division === key.division && stage < key.stage);
  const counts = (season: Season, { number }: SeasonFixture): boolean =>
    fixtureOf(season, number)?.standing === 'counts';
  const lasting = after.fixtures.flatMap((fixture) => {
    const was = fixtureOf(before, fixture.number);
    return was && was !== fixture && fixture.standing === 'counts' ? { before: was, after: fixture } : [];
  });
  const calls = (season: Season): PlayOffCall[] => season.stages.flatMap(({ playOffs }) => playOffs);
  const notIn = (season: Season) => (call: PlayOffCall) =>
    calls(season).every((other) => differ(call, other));

  return {
    tables: after.stages
      .filter((stage) => stageOf(before, stage) && isKnown(stage))
      .flatMap((stage) =>
        tablesIn(after, stage).map((key) => {
          const rows = isNewlyDrawn(stage)
            ? table({ ...tableOf(after, key), lots: null })
            : rowsOf(after, key);
          return {
            key,
            moves: movesBetween(tablesIn(before, key)[key.group - 1] ? rowsOf(before, key) : [], rows),
          };
        }),
      )
      .filter(({ moves }) => moves.length > 0),
    added: after.fixtures.filter(
      (fixture) => counts(after, fixture) && !counts(before, fixture) && isKnown(fixture),
    ),
    removed: before.fixtures.filter((fixture) => counts(before, fixture) && !counts(after, fixture)),
    results: lasting.filter((fixture) => differ(fixture.before.result, fixture.after.result)),
    duties: lasting.filter(movesDuty),
    ...dateEffects(before, after, isKnown),
    playOffsCalled: calls(after).filter(notIn(before)),
    playOffsCancelled: calls(before).filter(notIn(after)),
    byes: after.rounds.filter((round) => isKnown(round) && givesNewBye(before, after, round)),
    roundsOpened: after.rounds.filter(
      (round) => round.terms && !roundOf(before, { ...round, round: round.number })?.terms,
    ),
    endings: divisionNumbers(after)
      .filter((division) => !leftToLots.some((stage) => stage.division === division))
      .map((division) => ({
        division,
        before: endingOf(before, division) ?? null,
        after: endingOf(after, division) ?? null,
      }))
      .filter((ending) => differ(ending.before, ending.after)),
    choices: divisionNumbers(after).filter((division) => choiceIn(after, division)),
    leftToLots: leftToLots.map(({ division, stage }) => ({ division, stage })),
  };
}

/** Whether lots part two teams across a deciding place, or settle the seeding of those who qualify. */
function lotsDecide(season: Season, stage: StageKey): boolean {
  const qualifiers = qualifiersFrom(stagePlan(season, stage));
  return tablesIn(season, stage).some((key) => {
    const lines = tableOf(season, key).decidingPlaces.map(({ place }) => place);
    return rowsOf(season, key)
      .slice(0, -1)
      .some(
        ({ lead }, index) =>
          (!lead || lead.step === 'lots') && (index < qualifiers || lines.includes(index + 1)),
      );
  });
}

function givesNewBye(before: Season, after: Season, round: Round): boolean {
  if (round.playOff || stagePlan(after, round).format !== 'swiss') return false;
  const was = roundOf(before, { ...round, round: round.number })?.byes;
  return round.byes.some((team) => !was?.includes(team));
}

/** Naming a person for a duty that their team already had moves nothing. */
function movesDuty({ before: { duty: was }, after: { duty } }: Change<SeasonFixture>): boolean {
  return was !== null && (was.team !== duty?.team || (was.player !== null && was.player !== duty.player));
}

function movesBetween(before: readonly TableRow[], after: readonly TableRow[]): TableMove[] {
  const linesOf = (rows: readonly TableRow[]): Map<string, Line> =>
    new Map(
      rows.map(({ team, rank, matchPoints, boardPoints }) => [team, { rank, matchPoints, boardPoints }]),
    );
  const [was, now] = [linesOf(before), linesOf(after)];
  return [...new Set([...now.keys(), ...was.keys()])]
    .map((team) => ({ team, before: was.get(team) ?? null, after: now.get(team) ?? null }))
    .filter((move) => differ(move.before, move.after));
}
