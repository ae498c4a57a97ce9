import { BOARD_POINTS } from '../result';
import { grouped } from './groups';
import type { Appearance, PlayedFeat, PlayedGame } from './played';
import { ranked, type Ranked } from './ranked';
import { outcomeBetween, pointsOf, tallyOf, type Outcome, type Tally } from './tally';

/** A figure, and the feat behind it. Behind a total is the latest feat that added to it. */
export interface Mark<Game = PlayedGame> {
  /** The player's. */
  readonly id: string;
  readonly value: number;
  readonly feat: PlayedFeat;
  readonly game: Game;
}

export type Measure = 'best' | 'total';

/** By the game's name and the kind of feat. */
export type Marks<Game = PlayedGame> = ReadonlyMap<string, Readonly<Record<Measure, Mark<Game>>>>;

/** What one player has done in some of their games. */
export interface Career {
  /** The player's. */
  readonly id: string;
  readonly tally: Tally;
  readonly points: number;
  readonly marks: Marks;
}

export const markKey = (rules: string, kind: string): string => `${rules}/${kind}`;

/** Against the best of the other sides: only first place wins, and a shared one is a draw. */
export function outcomeOf({ game, side }: Appearance): Outcome {
  const others = game.sides.filter((other) => other !== side);
  return outcomeBetween(side.rank, Math.min(...others.map(({ rank }) => rank)));
}

/** `feats` are one player's, oldest first, so that a best stays with the game that first reached it. */
export function marksOf<Game extends { readonly rules: string }>(
  feats: readonly { readonly feat: PlayedFeat; readonly game: Game }[],
): Marks<Game> {
  const marks = new Map<string, Record<Measure, Mark<Game>>>();
  for (const [key, alike] of grouped(feats, ({ game, feat }) => markKey(game.rules, feat.kind))) {
    const best = alike.reduce((best, next) => (next.feat.value > best.feat.value ? next : best));
    const total = alike.reduce((total, { feat }) => total + feat.value, 0);
    marks.set(key, {
      best: { id: best.feat.player, value: best.feat.value, ...best },
      total: { id: best.feat.player, value: total, ...(alike.at(-1) ?? best) },
    });
  }
  return marks;
}

/** Feats under house rules count only on a board, whose rules an organiser chose, and only if `houseRules` allows. */
export function careerOf(player: string, appearances: readonly Appearance[], houseRules: boolean): Career {
  const tally = tallyOf(appearances.map((appearance) => ({ outcome: outcomeOf(appearance) })));
  const feats = appearances.flatMap(({ game }) =>
    game.feats
      .filter((feat) => feat.player === player && (!feat.houseRules || (houseRules && game.board)))
      .map((feat) => ({ feat, game })),
  );
  return { id: player, tally, points: pointsOf(tally, BOARD_POINTS), marks: marksOf(feats) };
}

/** By points, and then by who took fewer games over them. */
export function playerTable(careers: readonly Career[]): Ranked<Career>[] {
  return ranked(
    careers,
    ({ points }) => points,
    ({ tally }) => -tally.played,
  );
}

/** One mark for each player. Of those who share a rank, whoever got there first is listed first. */
export function recordTable(
  careers: readonly Career[],
  key: string,
  measure: Measure,
  most: number,
): Ranked<Mark>[] {
  const marks = careers.flatMap((career) => career.marks.get(key)?.[measure] ?? []);
  const leading = marks
    .sort(
      (one, other) =>
        other.value - one.value || one.game.position - other.game.position || (one.id < other.id ? -1 : 1),
    )
    .slice(0, most);
  return leading.map((mark) => ({
    ...mark,
    rank: leading.findIndex(({ value }) => value === mark.value) + 1,
  }));
}
