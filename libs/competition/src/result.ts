export const SIDES = ['home', 'away'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<Value> = Readonly<Record<Side, Value>>;

/** How a board or a fixture ended: the side that won it, or why neither did. */
export const VERDICTS = [...SIDES, 'draw', 'double-forfeit'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Of a board whose game was won by these sides, where home is side 0. */
export function verdictFor(winners: readonly number[]): Verdict {
  const sides = SIDES.filter((_, side) => winners.includes(side));
  return sides.length > 1 ? 'draw' : (sides[0] ?? 'double-forfeit');
}

export interface FixtureResult {
  readonly verdict: Verdict;
  readonly byPlayOffBoard: boolean;
  /** Set where no board was played. */
  readonly byForfeit?: true;
  readonly boardPoints: BySide<number>;
  readonly gamePoints: BySide<number>;
}

/** What a win, a draw and a loss are worth. */
export interface Points {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

export const BOARD_POINTS: Points = { win: 1, draw: 0.5, loss: 0 };

export function bySide<Value>(valueOf: (side: Side) => Value): BySide<Value> {
  return { home: valueOf('home'), away: valueOf('away') };
}

export function otherSide(side: Side): Side {
  return side === 'home' ? 'away' : 'home';
}

export function playsIn(team: string, { home, away }: BySide<string>): boolean {
  return team === home || team === away;
}

/** The verdict when these sides forfeit. */
export function verdictWithout(absent: readonly Side[]): Verdict {
  return SIDES.find((side) => !absent.includes(side)) ?? 'double-forfeit';
}

export function pointsFor(verdict: Verdict, points: Points): BySide<number> {
  return bySide((side) => {
    if (verdict === 'double-forfeit') return 0;
    if (verdict === 'draw') return points.draw;
    return verdict === side ? points.win : points.loss;
  });
}

/** A fixture of one board, of which only the scores are known. */
export function resultOfScores(gamePoints: BySide<number>): FixtureResult {
  const verdict = SIDES.find((side) => gamePoints[side] > gamePoints[otherSide(side)]) ?? 'draw';
  return { verdict, byPlayOffBoard: false, boardPoints: pointsFor(verdict, BOARD_POINTS), gamePoints };
}
