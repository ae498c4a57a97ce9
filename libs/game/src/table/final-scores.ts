import { accept, fold, refuse, type Decision } from '@spellkeeper/decider';
import type { GameContext } from '../commands';
import type { GameEvent } from '../events';
import { evolveGame, type Game } from '../game';
import { partsOf } from '../parts';
import { whatFollows } from '../play';
import { isTyped, sidesOf, type FinalScores } from './table';

export const MOST_POINTS = 100_000;

/** Scores stand in for a game's play, so they cannot follow any of it that has counted, nor replace rolls that are required. */
export function mayEnterScores(game: Game): boolean {
  const { summary, rules, play } = game;
  const untouched =
    !partsOf(game).some(({ finished }) => finished) && rules.rulings.sidesOut(play).length === 0;
  const open =
    summary.status === 'waiting' ||
    (summary.status === 'playing' && summary.turn?.kind !== 'sheet' && untouched);
  return isTyped(summary) && !summary.table?.rollsRequired && open;
}

export function enterScores(
  game: Game,
  scorer: string,
  { scores, winner }: FinalScores,
  context: GameContext,
): Decision<GameEvent> {
  if (game.summary.table?.rollsRequired)
    return refuse(
      'roll-required',
      'This season needs every roll typed in. Only an official can enter scores alone.',
    );
  if (!mayEnterScores(game))
    return refuse(
      'scores-too-late',
      'Final scores alone are for a sheet with nothing on it. Undo what is there first.',
    );
  const sides = sidesOf(game.summary).length;
  if (scores.length !== sides)
    return refuse('scores-needed', `Give one score for each of the ${sides} sides.`);
  if (scores.some((score) => !Number.isInteger(score) || Math.abs(score) > MOST_POINTS))
    return refuse(
      'bad-score',
      `A score is a whole number, at most ${MOST_POINTS.toLocaleString('en')} either way.`,
    );
  // Level scores may have a winner, by a play-off.
  if (winner !== null && scores[winner] !== Math.max(...scores))
    return refuse('scores-disagree', 'The winner must have the best score, or share it.');

  const events = [
    { type: 'EntryMade', scorer },
    { type: 'ScoresEntered', scores: [...scores], winner },
    ...game.rules.rulings.stop(game.play),
  ];
  const after = fold(evolveGame, game, events);
  const sequel = whatFollows(after, after.play, context);
  return accept(...events, ...(sequel ? [sequel] : []));
}
