import { at } from '@spellkeeper/decider';
import type { Calendar, FixtureDate, Proposal } from '../calendar/calendar';
import type { BodyOf } from '../events';
import type { SeasonWithdrawal } from '../mishaps/absentees';
import type { SeasonPenalty } from '../mishaps/penalties';
import type { Side } from '../result';
import type { DutyReason } from '../rota/reasons';
import type { Meeting } from '../table/stage';
import type { Terms } from './board-terms';
import type { DivisionPlan, StagePlan } from './format';
import type { Booking } from './bookings';
import type { Settings } from './settings';

export type Entrant = BodyOf<'TeamEntered'>;
export type Ending = BodyOf<'SeasonEnded'>;
export type DivisionEnding = BodyOf<'DivisionEnded'>;
/** Each team's players, in roster order. */
export type Rosters = Readonly<Record<string, readonly string[]>>;

// Divisions, stages, groups and rounds are all counted from 1.

export interface StageKey {
  readonly division: number;
  readonly stage: number;
}

export interface TableKey extends StageKey {
  readonly group: number;
}

export interface RoundKey {
  readonly division: number;
  readonly round: number;
}

/** A stage that has begun. */
export interface SeasonStage extends BodyOf<'StageBegan'> {
  readonly registered: Rosters | null;
  readonly playOffs: readonly BodyOf<'PlayOffCalled'>[];
  readonly lots: Pick<BodyOf<'LotsDrawn'>, 'seed' | 'order'> | null;
  /** The organiser's choice to let the next stage stand. It holds until another of this stage's results is revised. */
  readonly kept: Pick<BodyOf<'QualifiersKept'>, 'untied'> | null;
}

/** Rounds of different divisions that have the same number count as one, for who may play. */
export interface Round extends StageKey {
  readonly number: number;
  readonly playOff: boolean;
  readonly byes: readonly string[];
  /** With any that no longer count. */
  readonly fixtures: readonly number[];
  readonly pairedByHand: boolean;
  /** Whether its pairings came from a club's own fixture list. */
  readonly listed: boolean;
  /** Its place in the calendar, if it has one. A home night or a postponement may put a fixture elsewhere. */
  readonly startsAt: number | null;
  /** Null until it opens. */
  readonly terms: Terms | null;
  /** A player's last one holds. Look them up with `bookingsIn`. */
  readonly bookings: readonly Booking[];
}

export interface Duty {
  /** Null where the duty falls to the organiser. */
  readonly team: string | null;
  /** Null until the round opens. */
  readonly player: string | null;
  readonly reason: DutyReason;
}

export interface SeasonFixture extends Meeting, TableKey {
  /** Its place in its round of a knockout. */
  readonly slot: number | null;
  readonly standing: 'counts' | 'called-off' | 'set-aside';
  readonly duty: Duty | null;
  readonly date: FixtureDate | null;
  /** A new date that waits for the other captain. */
  readonly proposal: Proposal | null;
  /** Whether it has any play or a result. */
  readonly began: boolean;
  /** Of its result; 0 while it has none. */
  readonly revision: number;
  /** Who went on from it in a knockout, and whether the organiser has kept that against the present result. */
  readonly through: { readonly team: string | null; readonly kept: boolean } | null;
  /** The sides that forfeited it with no board set. Such a fixture has a result, but has not begun. */
  readonly walkover: readonly Side[] | null;
  /** The hash of the reason for a walkover that no withdrawal caused. */
  readonly concession: string | null;
  /** Whether it would count, but for a team that is struck from the table. */
  readonly struck: boolean;
}

export interface Season {
  readonly league: string;
  readonly settings: Settings;
  /** Within each division, best seed first. */
  readonly entrants: readonly Entrant[];
  /** With none, each round opens as the last one ends. */
  readonly calendar: Calendar | null;
  readonly away: readonly BodyOf<'AwayNoted'>[];
  readonly swaps: readonly BodyOf<'SwapProposed'>[];
  readonly claims: readonly BodyOf<'NameClaimed'>[];
  readonly started: boolean;
  readonly playBegan: boolean;
  readonly stages: readonly SeasonStage[];
  readonly rounds: readonly Round[];
  /** In order of number, with no gaps. */
  readonly fixtures: readonly SeasonFixture[];
  readonly lastFixtureNumber: number;
  readonly lotsCommitment: string;
  readonly withdrawals: readonly SeasonWithdrawal[];
  readonly penalties: readonly SeasonPenalty[];
  /** Rounds that were undone, and wait for the organiser to open them. */
  readonly recalled: readonly RoundKey[];
  readonly endings: readonly DivisionEnding[];
  readonly ending: Ending | null;
}

/** What a season needs to know of the world, to get on by itself. */
export interface SeasonContext {
  readonly now: number;
  readonly organiser: string;
  readonly rosters: Rosters;
  /** The version of the league's Dictionary, for a round that opens now. */
  readonly dictionary?: number;
  /** The secret that the season committed to when it was created. Each stage's seed is made from it. */
  readonly lotsSeed: string;
}

export function divisionNumbers({ settings }: Season): number[] {
  return settings.divisions.map((_, index) => index + 1);
}

export function divisionPlan({ settings }: Season, division: number): DivisionPlan {
  return at(settings.divisions, division - 1);
}

export function stagePlan(season: Season, { division, stage }: StageKey): StagePlan {
  return at(divisionPlan(season, division).stages, stage - 1);
}

export function teamsIn({ entrants }: Season, division: number): string[] {
  return entrants.filter((entrant) => entrant.division === division).map(({ team }) => team);
}

export function sameStage(one: StageKey, other: StageKey): boolean {
  return one.division === other.division && one.stage === other.stage;
}

/** Those that have begun, in order. */
export function stagesIn({ stages }: Season, division: number): SeasonStage[] {
  return stages.filter((stage) => stage.division === division);
}

export function stageOf({ stages }: Season, key: StageKey): SeasonStage | undefined {
  return stages.find((stage) => sameStage(stage, key));
}

export function endingOf({ endings }: Season, division: number): DivisionEnding | undefined {
  return endings.find((ending) => ending.division === division);
}

export function roundsIn({ rounds }: Season, division: number): Round[] {
  return rounds.filter((round) => round.division === division);
}

/** A stage's rounds, without those of its play-offs. */
export function ordinaryRounds({ rounds }: Season, key: StageKey): Round[] {
  return rounds.filter((round) => sameStage(round, key) && !round.playOff);
}

export function roundOf({ rounds }: Season, { division, round }: RoundKey): Round | undefined {
  return rounds.find((other) => other.number === round && other.division === division);
}

export function isOpen(season: Season, fixture: RoundKey): boolean {
  return Boolean(roundOf(season, fixture)?.terms);
}

export function countingFixtures({ fixtures }: Season): SeasonFixture[] {
  return fixtures.filter(({ standing }) => standing === 'counts');
}

export function unfinishedFixtures({ fixtures }: Season): SeasonFixture[] {
  return fixtures.filter(({ standing, result }) => standing === 'counts' && !result);
}

/** Those of a stage that count, with any of its play-offs. */
export function fixturesOfStage({ fixtures }: Season, key: StageKey): SeasonFixture[] {
  return fixtures.filter((fixture) => sameStage(fixture, key) && fixture.standing === 'counts');
}

/** Those of a round that count. */
export function fixturesOfRound(season: Season, { fixtures }: Round): SeasonFixture[] {
  return fixtures
    .flatMap((number) => fixtureOf(season, number) ?? [])
    .filter(({ standing }) => standing === 'counts');
}

export function fixtureOf(season: Season, number: number): SeasonFixture | undefined {
  return season.fixtures[indexOfFixture(season, number)];
}

export function indexOfFixture({ fixtures }: Season, number: number): number {
  return number - (fixtures[0]?.number ?? 0);
}
