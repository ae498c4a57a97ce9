import { createChance } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import { DEFAULT_OPTIONS, wxyzaerds } from '@spellkeeper/wxyzaerds';

const setUp = (options) => wxyzaerds.initial({ options: { ...DEFAULT_OPTIONS, ...options }, sides: [0, 1] });
export const rolled = (faces, cobra = 'truth') => ({ type: 'DiceRolled', faces, cobra, valueDice: null });
export const rerolled = { type: 'LettersRerolled', dice: [17], faces: 'V' };
export const passed = (cobra) => [rolled('VVVVVVVVV', cobra), { type: 'HandTimedOut' }];

/** What a bot does after these events. */
export function choiceOf(bot, wordLists, events, { seat = 0, ...options } = {}) {
  const begun = { type: 'ProvidenceRolled', rolls: ['providence'], starter: 0 };
  const state = fold(wxyzaerds.evolve, setUp(options), [begun, ...events]);
  return bot(wxyzaerds.view(state, seat), seat, wordLists);
}

/** The bot plays both seats to the end. A refused move throws. */
export function playGame(bot, wordLists, options) {
  const context = { chance: createChance('bots'), wordLists };
  let state = setUp({ ties: 'stand', ...options });
  let command = { type: 'Begin' };
  for (;;) {
    const decision = wxyzaerds.decide(state, command, context);
    if (!decision.ok) throw new Error(decision.refusal.message);
    state = fold(wxyzaerds.evolve, state, decision.events);
    if (!state.hand) return state;
    const by = state.hand.seat;
    command = { type: 'Move', by, move: bot(wxyzaerds.view(state, by), by, wordLists) };
  }
}
