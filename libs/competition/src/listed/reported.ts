import { sum } from '@spellkeeper/decider';
import type { BoardResult } from '../fixture/fixture';
import { boardPointsOf } from '../fixture/outcome';
import {
  BOARD_POINTS,
  bySide,
  otherSide,
  pointsFor,
  SIDES,
  verdictWithout,
  type BySide,
  type FixtureResult,
  type Side,
  type Verdict,
} from '../result';

/** What a club's own records say of a board or a fixture. */
export interface Reported {
  readonly scores: BySide<number> | null;
  readonly boardPoints: BySide<number> | null;
  readonly winner: Side | 'draw' | null;
  readonly absent: readonly Side[];
}

const NO_POINTS = { home: 0, away: 0 };

export function leaderOn(points: BySide<number>): Side | 'draw' {
  return SIDES.find((side) => points[side] > points[otherSide(side)]) ?? 'draw';
}

function verdictOf({ scores, boardPoints, winner, absent }: Reported): Verdict {
  if (absent.length > 0) return verdictWithout(absent);
  return winner ?? leaderOn(boardPoints ?? scores ?? NO_POINTS);
}

export function reportedBoard(reported: Reported): BoardResult {
  return { verdict: verdictOf(reported), gamePoints: reported.absent.length > 0 ? null : reported.scores };
}

/** With no board points, the fixture counts as one board. */
export function reportedFixture(reported: Reported): FixtureResult {
  const { verdict, gamePoints } = reportedBoard(reported);
  const boardPoints = reported.boardPoints ?? pointsFor(verdict, BOARD_POINTS);
  const forfeited = reported.absent.length > 0;
  return {
    verdict,
    byPlayOffBoard: !forfeited && verdict !== 'draw' && leaderOn(boardPoints) === 'draw',
    boardPoints,
    gamePoints: gamePoints ?? NO_POINTS,
    ...(forfeited && { byForfeit: true }),
  };
}

/** What boards add up to. Only the `scoring` ones give game points. */
export function totalsOf(boards: readonly BoardResult[], scoring = boards): Reported {
  const boardPoints = boardPointsOf(boards);
  const unplayed = boards.every(({ gamePoints }) => !gamePoints);
  return {
    scores: bySide((side) => sum(scoring.map(({ gamePoints }) => gamePoints?.[side] ?? 0))),
    boardPoints,
    winner: null,
    absent: SIDES.filter((side) => unplayed && boardPoints[side] === 0),
  };
}
