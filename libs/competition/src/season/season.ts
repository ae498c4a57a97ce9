import type { BodyOf } from '../events';
import type { DutyReason } from '../rota/reasons';
import type { Meeting, Stage } from '../table/stage';
import type { Terms } from './board-terms';
import type { Settings } from './settings';

export type Entrant = BodyOf<'TeamEntered'>;
export type Ending = BodyOf<'SeasonEnded'>;
/** Each team's players, in roster order. */
export type Rosters = Readonly<Record<string, readonly string[]>>;

export interface Round {
  readonly number: number;
  readonly playOff: boolean;
  /** Null until it opens. */
  readonly terms: Terms | null;
  /** The team that each player has been booked for. */
  readonly bookings: ReadonlyMap<string, string>;
}

export interface Duty {
  /** Null where the duty falls to the organiser. */
  readonly team: string | null;
  /** Null until the round opens. */
  readonly player: string | null;
  readonly reason: DutyReason;
}

export interface SeasonFixture extends Meeting {
  readonly standing: 'counts' | 'called-off' | 'set-aside';
  readonly duty: Duty | null;
  /** Of its result; 0 while it has none. */
  readonly revision: number;
}

export interface Season {
  readonly league: string;
  readonly settings: Settings;
  readonly entrants: readonly Entrant[];
  readonly started: boolean;
  readonly playBegan: boolean;
  readonly rounds: readonly Round[];
  readonly fixtures: readonly SeasonFixture[];
  readonly lastFixtureNumber: number;
  readonly registered: Rosters | null;
  readonly playOffs: readonly BodyOf<'PlayOffCalled'>[];
  readonly lotsCommitment: string;
  readonly lots: readonly string[] | null;
  readonly ending: Ending | null;
}

/** What a season needs to know of the world, to get on by itself. */
export interface SeasonContext {
  readonly organiser: string;
  readonly rosters: Rosters;
  /** The secret that the season committed to when it was created. */
  readonly lotsSeed: string;
}

export function countingFixtures({ fixtures }: Season): SeasonFixture[] {
  return fixtures.filter(({ standing }) => standing === 'counts');
}

export function unfinishedFixtures(season: Season): SeasonFixture[] {
  return countingFixtures(season).filter(({ result }) => !result);
}

export function fixtureOf({ fixtures }: Season, number: number): SeasonFixture | undefined {
  return fixtures.find((fixture) => fixture.number === number);
}

export function roundOf({ rounds }: Season, { round }: Meeting): Round | undefined {
  return rounds[round - 1];
}

export function isOpen(season: Season, fixture: Meeting): boolean {
  return Boolean(roundOf(season, fixture)?.terms);
}

/** A season has one stage, a round robin, and only its title is played off. */
export function stageOf(
  { matchPoints, tieBreaks }: Settings,
  parts: Pick<Stage, 'teams' | 'fixtures' | 'lots'>,
): Stage {
  return { ...parts, matchPoints, chain: tieBreaks, decidingPlaces: [{ place: 1, decides: 'title' }] };
}

export function presentStage(season: Season): Stage {
  return stageOf(season.settings, {
    teams: season.entrants.map(({ team }) => team),
    fixtures: countingFixtures(season),
    lots: season.lots,
  });
}
