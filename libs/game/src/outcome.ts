import type { HostEventOf } from './events';
import type { Game } from './game';
import { isVoid } from './parts';

/** How a game whose rules wait for nobody has ended. A void game has no winner, and nobody scores in it. */
export function outcomeOf(
  { rules, summary }: Game,
  play: unknown,
): Omit<HostEventOf<'ResultRevised'>, 'type'> {
  const result = rules.result(play);
  if (!result) throw new Error(`The rules of ${rules.name} wait for nobody, yet give no result.`);
  const { winners, sides } = result;
  const scores = rules.scores(play);
  if (!isVoid(summary)) return { winners, sides, scores, voided: false, feats: rules.feats.of(play) };
  return {
    winners: [],
    sides: sides.map(() => ({ score: 0, rank: 1, left: false })),
    scores: scores.map(() => 0),
    voided: true,
    feats: [],
  };
}
