import {
  boardPointsOf,
  fixtureOf,
  nameOfTable,
  type FixtureResult,
  rowsOf,
  tablesIn,
  type Season,
  type TableKey,
} from '@spellkeeper/competition';
import { chainedPart, sealed, type ChainedEvent } from '../chain';
import { writeSigned, type Names } from '../envelope';
import { SEASON_BUNDLE } from '../formats';
import type { SigningKey } from '../signing-key';
import type { BundledFixture } from './schema';

export interface BundledTable extends TableKey {
  /** Empty for a season's only table. */
  readonly name: string;
  readonly rows: readonly {
    readonly rank: number;
    readonly team: string;
    readonly played: number;
    readonly matchPoints: number;
    readonly boardPoints: number;
    readonly spread: number;
  }[];
}

export interface SeasonHistory {
  readonly season: string;
  readonly events: readonly ChainedEvent[];
  readonly fixtures: readonly BundledFixture[];
}

/** The table of every group of every stage that has begun. */
export function tablesOf(season: Season): BundledTable[] {
  return season.stages
    .flatMap((stage) => tablesIn(season, stage))
    .map((key) => ({
      ...key,
      name: nameOfTable(season, key),
      rows: rowsOf(season, key).map(({ rank, team, played, matchPoints, boardPoints, spread }) => ({
        rank,
        team,
        played,
        matchPoints,
        boardPoints,
        spread,
      })),
    }));
}

export function addUpTo(boards: BundledFixture['boards'], result: FixtureResult | null | undefined): boolean {
  const { home, away } = boardPointsOf(boards.filter(({ playOff }) => !playOff));
  return home === result?.boardPoints.home && away === result.boardPoints.away;
}

/** The text of a season's bundle. `state` is the fold of its events. Secret ones, which bear on no table, go in sealed. */
export function writeBundle(
  { season, events, fixtures }: SeasonHistory,
  state: Season,
  names: Names,
  key: SigningKey,
): string {
  // A revised board reaches the season a moment after it reaches its fixture.
  const settled = fixtures.filter(({ number, boards }) => addUpTo(boards, fixtureOf(state, number)?.result));
  const content = {
    season,
    tables: tablesOf(state),
    fixtures: settled,
    events: events.map((event) => (event.salt === null ? chainedPart(event) : sealed(event))),
  };
  return writeSigned(SEASON_BUNDLE, content, names, key);
}
