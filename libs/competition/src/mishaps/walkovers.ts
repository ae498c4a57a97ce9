import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { BOARD_POINTS, bySide, pointsFor, SIDES, verdictWithout, type Side } from '../result';
import { boardCount } from '../season/board-terms';
import { fixtureOf, isOpen, stagePlan, type Season, type SeasonFixture } from '../season/season';
import { withdrawalOf, withdrawnSides } from './absentees';
import { latestRound } from './position';

export const NOBODY_ABSENT = refuse('nobody-absent', 'Say which side forfeits.');

/** Strikes or forfeits the fixtures of teams that have withdrawn. One that has begun first forfeits its own open boards. */
export function settleWithdrawals(season: Season, division: number): SeasonEvent[] {
  if (season.withdrawals.length === 0) return [];
  const latest = latestRound(season, division);
  const gone = new Set(season.withdrawals.map(({ team }) => team));
  const theirs = season.fixtures.filter(({ home, away }) => gone.has(home) || gone.has(away));
  return theirs.flatMap((fixture): SeasonEvent | [] => {
    if (fixture.division !== division || fixture.standing !== 'counts') return [];
    if (fixture.began && !fixture.result) return [];
    if (isToBeStruck(season, fixture)) return { type: 'FixtureStruck', fixture: fixture.number };
    const withdrawn = withdrawnSides(season, fixture);
    if (!fixture.result) return withdrawn.length > 0 ? walkover(season, fixture, withdrawn) : [];
    // A team that leaves does not keep a walkover from a round that it never reached.
    const winnerLeft = withdrawn.some((side) => fixture.walkover?.includes(side) === false);
    return winnerLeft && fixture.round > latest && isInRoundRobin(season, fixture)
      ? walkover(season, fixture, SIDES)
      : [];
  });
}

export function isToBeStruck(season: Season, fixture: SeasonFixture): boolean {
  const struck = SIDES.map((side) => withdrawalOf(season, fixture[side])).some(
    (withdrawal) => withdrawal?.struck && withdrawal.stage === fixture.stage,
  );
  return struck && !fixture.playOff;
}

function isInRoundRobin(season: Season, fixture: SeasonFixture): boolean {
  return !fixture.playOff && stagePlan(season, fixture).format === 'round-robin';
}

/** A forfeit wins every board. */
export function walkover(
  { settings }: Season,
  { number }: SeasonFixture,
  absent: readonly Side[],
): SeasonEvent {
  const verdict = verdictWithout(absent);
  const boardPoints = bySide((side) => pointsFor(verdict, BOARD_POINTS)[side] * boardCount(settings));
  const gamePoints = { home: 0, away: 0 };
  const result = { verdict, byPlayOffBoard: false, byForfeit: true, boardPoints, gamePoints } as const;
  return { type: 'WalkoverAwarded', fixture: number, absent, result };
}

/** For a team that knows before the round opens that it cannot come. Afterwards, the fixture forfeits its boards. */
export function concede(
  season: Season,
  { fixture: number, reason, ...named }: BodyOf<'FixtureConceded'>,
): Decision<SeasonEvent> {
  const fixture = fixtureOf(season, number);
  const absent = SIDES.filter((side) => named.absent.includes(side));
  if (fixture?.standing !== 'counts') return refuse('no-such-fixture', 'There is no such fixture to play.');
  if (fixture.result) return refuse('fixture-decided', 'This fixture already has a result.');
  if (isOpen(season, fixture))
    return refuse('round-open', 'This fixture’s round has opened. Record a forfeit instead.');
  if (absent.length === 0) return NOBODY_ABSENT;
  return accept(
    { type: 'FixtureConceded', fixture: number, absent, reason },
    walkover(season, fixture, absent),
  );
}

export function withdrawConcession(
  season: Season,
  { fixture, reason }: BodyOf<'ConcessionWithdrawn'>,
  now: number,
): Decision<SeasonEvent> {
  const found = fixtureOf(season, fixture);
  if (found?.standing !== 'counts' || !found.concession) {
    return refuse('not-conceded', 'That fixture has not been conceded.');
  }
  return accept(
    { type: 'ConcessionWithdrawn', fixture, reason },
    { type: 'WalkoverCancelled', fixture },
    ...releaseDate(found, now),
  );
}

/** A fixture that comes back after its date has passed needs another, or both teams would be marked absent. */
export function releaseDate({ number, date, began }: SeasonFixture, now: number): SeasonEvent[] {
  const missed = !began && date?.times && date.times.startsAt <= now;
  return missed ? [{ type: 'DatesSet', rounds: [], fixtures: [{ fixture: number, date: null }] }] : [];
}
