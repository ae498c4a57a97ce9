import type { Wordplay } from '@spellkeeper/wordplay';
import { mutation, type Playable } from './playable';

// Roughly how many moves three players make while each moderates once.
const MOVES_A_TURN = 160;

const SET = mutation('setPuzzle', '$category: String!, $text: String', 'category: $category, text: $text');
const THROW = mutation('throwDie');
const OFFER = mutation('offerLetter', '$letter: String!', 'letter: $letter');

export const playableWordplay: Playable<Wordplay> = {
  rules: 'wordplay',
  players: 3,
  terms: (moves) => ({
    options: { turnsAsModerator: Math.min(3, Math.ceil(moves / MOVES_A_TURN)) },
    clock: { per: 'hand', seconds: 180 },
  }),

  request(move) {
    switch (move.type) {
      case 'SetPuzzle':
        return { mutation: SET, variables: { category: move.category, text: move.text } };
      case 'ThrowDie':
        return { mutation: THROW };
      case 'OfferLetter':
        return { mutation: OFFER, variables: { letter: move.letter } };
      default:
        throw new Error(`${move.type} is no move of an online game.`);
    }
  },
};
