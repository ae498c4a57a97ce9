import { createChance } from '@spellkeeper/chance';
import { specification } from '@spellkeeper/decider/testing';
import { hosted } from '@spellkeeper/game/testing';
import { wordListOf } from '@spellkeeper/lexicon';
import { wxyzaerds } from '..';
import { wxyzaerdsEvents, wxyzaerdsOptions } from '../schema';

export const wordLists = {
  dictionary: wordListOf(['AT', 'CAT', 'DOG', 'GOD', 'NET', 'SET', 'WAND']),
  wizardWords: wordListOf(['HEX', 'IMP', 'WAND']),
};

export const context = { chance: createChance('seed'), wordLists };

/** `given` for a game with these options and sides. */
export function game(options = {}, sides = [0, 1]) {
  const initial = wxyzaerds.initial({ options: wxyzaerdsOptions.parse(options), sides });
  return specification({ ...wxyzaerds, initial }, context);
}

export const started = (starter = 0) => ({ type: 'ProvidenceRolled', rolls: ['providence'], starter });
export const rolled = (faces = 'WANDOGSET', cobra = 'truth', valueDice = null) => ({
  type: 'DiceRolled',
  faces,
  cobra,
  valueDice,
  typed: null,
});
export const cobraRerolled = (cobra) => ({ type: 'CobraRerolled', cobra });
export const lettersRerolled = (dice, faces) => ({ type: 'LettersRerolled', dice, faces });
export const added = (...dice) => dice.map((die) => ({ type: 'DieAdded', die }));
export const resigned = (seat) => ({ type: 'PlayerResigned', seat });
export const counted = (...bonuses) => ({ type: 'TalliesCounted', bonuses });
export const playOffCalled = (number, sides) => ({ type: 'PlayOffCalled', number, sides });
export const timedOut = () => [rolled(), { type: 'HandTimedOut' }];

/** A whole hand by whoever is next. */
export const played = (points, cobra = 'truth') => [
  rolled('WANDOGSET', cobra),
  { type: 'HandSubmitted', layout: '', dice: [], formations: [], cobraBonus: 0, points },
];
export const hands = (...points) => points.flatMap((scored) => played(scored));

const move = (by, made) => ({ type: 'Move', by, move: made });

export const roll = (by = 0) => move(by, { type: 'Roll' });
export const rerollCobra = () => move(0, { type: 'RerollCobra' });
export const rerollLetters = (...dice) => move(0, { type: 'RerollLetters', dice });
export const submit = (layout, by = 0) => move(by, { type: 'SubmitHand', layout, claim: null });
export const claim = (layout, word, as = 'word') =>
  move(0, { type: 'SubmitHand', layout, claim: { word, as } });
export const answer = (by, accept) => move(by, { type: 'AnswerClaim', accept });
export const withdraw = (by = 0) => move(by, { type: 'WithdrawClaim' });
export const typeHand = (layout, more = {}, by = 0) =>
  move(by, {
    type: 'TypeHand',
    layout,
    cobra: 'truth',
    faces: null,
    valueDice: null,
    key: false,
    claim: null,
    ...more,
  });
export const resign = (seat) => ({ type: 'Resign', seat });
export const runOutOfTime = () => ({ type: 'RunOutOfTime' });
export const proceed = () => ({ type: 'Proceed' });

/** A game with real dice, inside its host, whose first player keeps score. */
export function atTable({ sides = [0, 1], dice = 'typed', rollsRequired = false, ...options } = {}) {
  const setup = { options: wxyzaerdsOptions.parse(options), sides, wordLists, catalogue: wxyzaerdsEvents };
  return hosted(wxyzaerds, { ...setup, table: { dice, rollsRequired } });
}

/** The history that `commands` add to `history`. */
export function after(given, history, ...commands) {
  return commands.reduce((events, command) => {
    const decision = wxyzaerds.decide(given(events).state, command, context);
    if (!decision.ok) throw new Error(decision.refusal.message);
    return [...events, ...decision.events];
  }, history.flat());
}
