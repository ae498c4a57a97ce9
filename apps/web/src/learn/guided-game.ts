import type { Chance } from '@spellkeeper/chance';
import { at, fold, refuse, type Decision } from '@spellkeeper/decider';
import type { WordLists } from '@spellkeeper/game';
import { DEFAULT_OPTIONS, scoreHand, wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { WxyzaerdsEvent, WxyzaerdsMove, WxyzaerdsState, WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import { LESSONS, type Lesson, type Task } from './lessons';

const OPTIONS = { ...DEFAULT_OPTIONS, hands: LESSONS.length, claims: false };
/** The second set's dark blue die, which has only vowels. */
const ADDED_DIE = 11;

/** Gives each draw, by its name, what the lesson has arranged. That must be among the things to draw from. */
function arranged({ faces, rerolledFaces = faces, cobra }: Lesson, pool: readonly number[]): Chance {
  function wanted(name: string): unknown {
    const again = name.includes('/reroll/');
    if (name.includes('/added-die-1')) return ADDED_DIE;
    if (name.endsWith('/cobra')) return cobra[again ? 1 : 0];
    return (again ? rerolledFaces : faces)[pool.indexOf(Number(/\/die-(\d+)$/.exec(name)?.[1]))];
  }
  return {
    // Anything else takes the first: Providence in the opening roll, or whatever follows from a second Wizard Word.
    pick: (name, items) => items.find((item) => item === wanted(name)) ?? at(items, 0),
    below: () => 0,
    shuffle: (_, items) => [...items],
  };
}

export function stateAfter(events: readonly WxyzaerdsEvent[]): WxyzaerdsState {
  const begun: WxyzaerdsEvent = { type: 'ProvidenceRolled', rolls: ['providence'], starter: 0 };
  return fold(wxyzaerds.evolve, wxyzaerds.initial({ options: OPTIONS, sides: [0] }), [begun, ...events]);
}

/** Null once the game is over. */
export function lessonIn({ sheet }: WxyzaerdsState): Lesson | null {
  return LESSONS[sheet.length] ?? null;
}

/** Null until the dice are rolled. */
export function taskIn(state: WxyzaerdsState): Task | null {
  const roll = state.hand?.roll;
  if (!roll) return null;
  return lessonIn(state)?.tasks[Number(roll.cobraRerolled) + Number(roll.rerolled.length > 0)] ?? null;
}

/** The rules' own view, with only the re-roll that is being taught. */
export function guidedView(state: WxyzaerdsState): WxyzaerdsView {
  const view = wxyzaerds.view(state, 0);
  const move = taskIn(state)?.move;
  const rerollLetters = move === 'RerollLetters' ? view.may.rerollLetters : null;
  return { ...view, may: { ...view.may, rerollCobra: move === 'RerollCobra', rerollLetters } };
}

function servesLesson(state: WxyzaerdsState, lesson: Lesson, move: WxyzaerdsMove, lists: WordLists): boolean {
  const roll = state.hand?.roll;
  if (!roll) return true;
  if (move.type !== taskIn(state)?.move) return false;
  if (move.type === 'RerollLetters')
    return roll.dice.every(({ die, face }) => !'JQ'.includes(face) || move.dice.includes(die));
  if (move.type !== 'SubmitHand') return true;
  const score = scoreHand(state, roll, move.layout, lists);
  // The rules say better what is wrong with a layout that they refuse.
  return !score.ok || lesson.isMet(score.value);
}

/** The real rules decide, with arranged dice. A move that misses the lesson's point gets a hint instead. */
export function decideGuided(
  state: WxyzaerdsState,
  move: WxyzaerdsMove,
  wordLists: WordLists,
): Decision<WxyzaerdsEvent> {
  const lesson = lessonIn(state);
  if (!lesson) return refuse('game-over', 'The game is over.');
  if (!servesLesson(state, lesson, move, wordLists))
    return refuse('off-the-lesson', taskIn(state)?.hint ?? '');
  return wxyzaerds.decide(
    state,
    { type: 'Move', by: 0, move },
    { chance: arranged(lesson, state.pool), wordLists },
  );
}
