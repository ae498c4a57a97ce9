import { placedLast, placingsUnder } from './decrees';
import type { HostEventOf } from './events';
import type { Game } from './game';
import { isVoid } from './parts';
import { bestOf, rankSides } from './ranking';
import type { GameResult } from './rules';
import type { GameSummary } from './summary';

/** By seat. A final score that was entered for a whole side goes to its first seat. */
export function scoresOf({ rules, summary: { table, seats } }: Game, play: unknown): number[] {
  const entered = table?.finalScores?.scores;
  if (!entered) return rules.scores(play);
  const isFirst = (side: number, seat: number): boolean =>
    seats.findIndex((other) => other.side === side) === seat;
  return seats.map(({ side }, seat) => (isFirst(side, seat) ? (entered[side] ?? 0) : 0));
}

function enteredResult({ table, rulings }: GameSummary): GameResult | null {
  if (!table?.finalScores) return null;
  const { scores, winner } = table.finalScores;
  const last = placedLast([], placingsUnder(rulings));
  const standing = [...scores.keys()].filter((side) => !last.includes(side));
  const level = bestOf(standing, scores);
  const winners = winner !== null && level.includes(winner) ? [winner] : level;
  return { winners, sides: rankSides(scores, winners, last) };
}

/** How a game whose rules wait for nobody has ended. A void game has no winner, and nobody scores in it. */
export function outcomeOf(game: Game, play: unknown): Omit<HostEventOf<'ResultRevised'>, 'type'> {
  const { rules, summary } = game;
  const result = enteredResult(summary) ?? rules.result(play);
  if (!result) throw new Error(`The rules of ${rules.name} wait for nobody, yet give no result.`);
  const { winners, sides } = result;
  const scores = scoresOf(game, play);
  if (!isVoid(summary)) return { winners, sides, scores, voided: false, feats: rules.feats.of(play) };
  return {
    winners: [],
    sides: sides.map(() => ({ score: 0, rank: 1, left: false })),
    scores: scores.map(() => 0),
    voided: true,
    feats: [],
  };
}
