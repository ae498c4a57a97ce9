import type { Chance } from '@spellkeeper/chance';
import { accept, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { RulesContext } from '@spellkeeper/game';
import { patternOf } from './board';
import { findCategory } from './categories';
import { drawTiles } from './drawing';
import type { WordplayMove } from './moves';
import { tilesOf } from './options';
import { previewPuzzle, type PuzzleLimits } from './puzzle';
import { answersIn, canBeSet, drawAnswers, type Puzzle } from './puzzle-list';
import { allCategories, allowedCategories, isShortGame } from './rotation';
import type { WordplayEvent } from './schema';
import type { RoundPlan, Setter, WordplayState } from './state';
import { RACK_SIZE, tilesBesides } from './tiles';

/** From a state or a view. */
export function limitsOf({ options, rounds }: Pick<WordplayState, 'options' | 'rounds'>): PuzzleLimits {
  return { tiles: tilesOf(options), used: rounds.map(({ answer }) => answer) };
}

function beginRound(
  { options, typed }: WordplayState,
  { number: round, ...plan }: RoundPlan,
  { category, answer, setBy }: Puzzle & { setBy: Setter },
  chance: Chance,
): WordplayEvent[] {
  const racks = typed ? [] : plan.guessers.map((seat) => ({ seat, count: RACK_SIZE }));
  return [
    { type: 'RoundBegan', round, ...plan, setBy, category, pattern: patternOf(answer) },
    { type: 'PuzzleSet', round, setBy, answer },
    ...drawTiles(tilesBesides(tilesOf(options), ''), racks, { round, occasion: 'deal', chance }),
  ];
}

function drawAnswer(
  state: WordplayState,
  plan: RoundPlan,
  category: string,
  { chance, wordLists }: RulesContext,
): Checked<string> {
  const draw = { count: 1, name: `round-${plan.number}/puzzle`, chance };
  const [answer] = drawAnswers(answersIn(wordLists, category), limitsOf(state), draw);
  return answer ? valid(answer) : refuse('no-puzzle-left', `The house has no puzzle left in ${category}.`);
}

function checkCategory(state: WordplayState, typed: string): Checked<string> {
  const allowed = allowedCategories(state);
  const category = findCategory(typed, allCategories(state));
  if (category && allowed.includes(category)) return valid(category);
  const choose = `Choose from ${allowed.join(', ')}.`;
  if (!category) return refuse('no-such-category', `This game has no such category. ${choose}`);
  return isShortGame(state)
    ? refuse('category-used', `${category} has been used, and a short game repeats no category. ${choose}`)
    : refuse('category-owed', `The rounds that are left are needed for the unused categories. ${choose}`);
}

function checkAnswer(state: WordplayState, typed: string): Checked<string> {
  const { answer, refusal } = previewPuzzle(typed, limitsOf(state));
  return refusal ? { ok: false, refusal } : valid(answer);
}

export function setPuzzle(
  state: WordplayState,
  plan: RoundPlan,
  move: Extract<WordplayMove, { type: 'SetPuzzle' }>,
  context: RulesContext,
): Decision<WordplayEvent> {
  const category = checkCategory(state, move.category);
  if (!category.ok) return category;
  if (state.typed && move.text === null)
    return refuse(
      'puzzle-needed',
      'At a table the Moderator types the puzzle, since the server draws nothing.',
    );
  const answer =
    move.text === null ? drawAnswer(state, plan, category.value, context) : checkAnswer(state, move.text);
  if (!answer.ok) return answer;
  const puzzle = { category: category.value, answer: answer.value, setBy: plan.moderator };
  return accept(...beginRound(state, plan, puzzle, context.chance));
}

export function setHousePuzzle(
  state: WordplayState,
  plan: RoundPlan,
  context: RulesContext,
): WordplayEvent[] {
  const limits = limitsOf(state);
  const stocked = allowedCategories(state).filter((category) =>
    answersIn(context.wordLists, category).some((answer) => canBeSet(answer, limits)),
  );
  const category = context.chance.pick(`round-${plan.number}/category`, stocked);
  const answer = drawAnswer(state, plan, category, context);
  if (!answer.ok) throw new Error(answer.refusal.message);
  return beginRound(state, plan, { category, answer: answer.value, setBy: 'house' }, context.chance);
}
