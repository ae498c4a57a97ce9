import { MOST_HANDS, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { mutation, type Playable } from './playable';

// The bot rolls, mostly re-rolls letters, sometimes re-rolls the Cobra, and submits.
const MOVES_A_HAND = 3.4;

const ROLL = mutation('rollDice');
const REROLL_COBRA = mutation('rerollCobra');
const REROLL_LETTERS = mutation('rerollLetters', '$dice: [Int!]!', 'dice: $dice');
const SUBMIT = mutation('submitHand', '$layout: LayoutInput!', 'layout: $layout');

export const playableWxyzaerds = (players: number): Playable<Wxyzaerds> => ({
  rules: 'wxyzaerds',
  players,
  terms: (moves) => ({
    options: { hands: Math.min(MOST_HANDS, Math.ceil(moves / MOVES_A_HAND / players)), ties: 'stand' },
    clock: { per: 'hand', seconds: 180 },
  }),

  request(move) {
    switch (move.type) {
      case 'Roll':
        return { mutation: ROLL };
      case 'RerollCobra':
        return { mutation: REROLL_COBRA };
      case 'RerollLetters':
        return { mutation: REROLL_LETTERS, variables: { dice: move.dice } };
      case 'SubmitHand': {
        const layout = typeof move.layout === 'string' ? { text: move.layout } : { placements: move.layout };
        return { mutation: SUBMIT, variables: { layout } };
      }
      default:
        throw new Error(`The bot makes no claims, so it cannot send ${move.type}.`);
    }
  },
});
