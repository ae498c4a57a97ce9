import { fold } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import type { FixtureResult } from '../result';
import { evolveSeason } from '../season/evolve';
import {
  fixtureOf,
  sameStage,
  stageOf,
  type Season,
  type SeasonFixture,
  type TableKey,
} from '../season/season';
import { differ } from '../season/settings';
import { tableOf, tablesIn } from '../season/tables';
import { afterRound, type Penalty, type Stage } from '../table/stage';

export interface DatedEvent {
  readonly at: number;
  readonly event: SeasonEvent;
}

/** A moment, or the end of one of the table's rounds. */
export type Then = { readonly at: number } | { readonly round: number };

/** A result that has changed since. */
export interface Revision {
  readonly fixture: number;
  readonly was: FixtureResult;
  /** Null if it has gone back into play, or no longer counts. */
  readonly is: FixtureResult | null;
  readonly counts: boolean;
  /** When `was` came in. Whatever changed it happened later. */
  readonly since: number;
}

export interface LookBack {
  readonly at: number;
  readonly asKnown: Stage;
  /** The same fixtures, with the results that they have now. */
  readonly asCorrected: Stage;
  readonly revisions: readonly Revision[];
  readonly liftedPenalties: readonly Penalty[];
}

/** One table at an earlier time. Null if its stage had not begun, or if the round is not over yet. */
export function lookBack(
  history: readonly DatedEvent[],
  now: Season,
  key: TableKey,
  then: Then,
): LookBack | null {
  if (!hasTable(now, key)) return null;
  const present = tableOf(now, key);
  const at = 'at' in then ? then.at : endsOfRounds(history, now, key).get(then.round);
  if (at === undefined) return null;
  const past = history.slice(0, history.findLastIndex((dated) => dated.at <= at) + 1);
  const season = past.length === history.length ? now : seasonAfter(past);
  if (!season || !hasTable(season, key)) return null;

  const asKnown = 'round' in then ? afterRound(tableOf(season, key), then.round) : tableOf(season, key);
  const revisions = revisionsSince(asKnown, now, past);
  const revised = new Map(revisions.map((revision) => [revision.fixture, revision]));
  const stands = (penalty: Penalty): boolean => present.penalties.some((other) => !differ(other, penalty));
  const asCorrected = {
    ...asKnown,
    fixtures: asKnown.fixtures.flatMap((fixture) => {
      const revision = revised.get(fixture.number);
      if (!revision) return fixture;
      return revision.counts ? { ...fixture, result: revision.is } : [];
    }),
    penalties: asKnown.penalties.filter(stands),
  };
  const liftedPenalties = asKnown.penalties.filter((penalty) => !stands(penalty));
  return { at, asKnown, asCorrected, revisions, liftedPenalties };
}

const MOST_MOMENTS_KEPT = 8;

/** By a history's first event, the season as it stood after each of the events that were last asked about. */
const moments = new WeakMap<DatedEvent, Map<DatedEvent, Season | null>>();

/** The past does not change, so a new result never has it folded again. */
function seasonAfter(past: readonly DatedEvent[]): Season | null {
  const [first, last] = [past[0], past.at(-1)];
  if (!first || !last) return null;
  const known = moments.get(first) ?? new Map<DatedEvent, Season | null>();
  const season =
    known.get(last) ??
    fold<Season | null, SeasonEvent>(
      evolveSeason,
      null,
      past.map(({ event }) => event),
    );
  known.delete(last);
  moments.set(first, new Map([...known, [last, season] as const].slice(-MOST_MOMENTS_KEPT)));
  return season;
}

function hasTable(season: Season, key: TableKey): boolean {
  return stageOf(season, key) !== undefined && tablesIn(season, key).some(({ group }) => group === key.group);
}

/** A team that has since been struck from the table was still in it when it played. */
function countedThen({ standing, struck, result }: SeasonFixture): boolean {
  return standing === 'counts' || (struck && result !== null);
}

/**
 * For each round of a table that has been over, when the last of the fixtures up to it first had a result. So a
 * postponed fixture is waited for, and a round that a ruling has sent back into play is still there.
 */
export function endsOfRounds(
  history: readonly DatedEvent[],
  now: Season,
  key: TableKey,
): Map<number, number> {
  if (!hasTable(now, key)) return new Map();
  const firstResults = new Map(resultsIn(history).reverse());
  const own = now.fixtures.filter(
    (fixture) => sameStage(fixture, key) && fixture.group === key.group && countedThen(fixture),
  );
  const ends = new Map<number, number>();
  let latest = 0;
  for (const { number, round } of own.sort((one, next) => one.round - next.round)) {
    latest = Math.max(latest, firstResults.get(number) ?? Infinity);
    ends.set(round, latest);
  }
  return new Map([...ends].filter(([, at]) => at < Infinity));
}

/** Each time that a fixture was given a result, by play or otherwise. */
function resultsIn(history: readonly DatedEvent[]): [fixture: number, at: number][] {
  return history.flatMap(({ at, event }) => ('result' in event ? [[event.fixture, at]] : []));
}

function revisionsSince({ fixtures }: Stage, now: Season, past: readonly DatedEvent[]): Revision[] {
  const recorded = new Map(resultsIn(past));
  return fixtures.flatMap(({ number, result: was }) => {
    const present = fixtureOf(now, number);
    const counts = !!present && countedThen(present);
    const is = counts ? present.result : null;
    return was && differ(was, is)
      ? { fixture: number, was, is, counts, since: recorded.get(number) ?? 0 }
      : [];
  });
}
