import { accept, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import { DICE_IN_A_SET } from './dice';
import type { Tile } from './grid';
import type { TypedHand } from './moves';
import { parseLayout } from './notation';
import { keyTiles } from './placing';
import type { WxyzaerdsEvent } from './schema';
import type { Hand, WxyzaerdsState } from './state';
import { facesFor, facesOf } from './typed-dice';

type DiceRolled = Extract<WxyzaerdsEvent, { type: 'DiceRolled' }>;

const NOT_TYPED = refuse('not-typed', 'The server throws this game’s dice.');

export function nameStarter(state: WxyzaerdsState, seat: number): Decision<WxyzaerdsEvent> {
  if (!state.typed) return NOT_TYPED;
  if (state.sheet.length > 0 || state.hand?.roll || state.sidesOut.length > 0)
    return refuse('already-begun', 'Who starts cannot change once a hand is on the sheet.');
  if (!state.players[seat]) return refuse('no-such-seat', 'This game has no such seat.');
  return accept({ type: 'ProvidenceRolled', rolls: [], starter: seat });
}

function checkFaces(
  { pool, typed }: WxyzaerdsState,
  { roll }: Hand,
  tiles: readonly Tile[],
  given: string | null,
): Checked<{ faces: string; whole: boolean }> {
  // After a claim has failed the player lays out again, from the same dice.
  if (roll?.typed?.whole) return valid({ faces: facesOf(roll.dice), whole: true });
  if (given === null || roll) {
    if (typed?.rollsRequired) return refuse('roll-required', 'This season needs every roll to be typed in.');
    const faces = facesFor(tiles, facesOf(roll?.dice ?? []));
    if (faces.length <= pool.length) return valid({ faces, whole: false });
    const cause = roll ? 'With the layout that was claimed, that' : 'That';
    return refuse('too-many-dice', `${cause} takes ${faces.length} dice, and the pool has ${pool.length}.`);
  }
  if (!/^[A-Z?]*$/.test(given)) return refuse('bad-roll', 'A roll is capital letters, with ? for the wild.');
  // A table that forgot to add a die to the pool has still played its hand.
  if (given.length < DICE_IN_A_SET || given.length > pool.length)
    return refuse('bad-roll', `The pool has ${pool.length} dice, and that roll has ${given.length}.`);
  return valid({ faces: given, whole: true });
}

/** What the dice of a hand at a real table showed, as far as the scorer has said. */
export function typedRoll(state: WxyzaerdsState, hand: Hand, move: TypedHand): Checked<DiceRolled> {
  if (!state.typed) return NOT_TYPED;
  const tiles = parseLayout(move.layout);
  if (!tiles.ok) return refuse(tiles.refusal.code, tiles.refusal.message);
  const dice = checkFaces(state, hand, tiles.value, move.faces);
  if (!dice.ok) return dice;

  const { cobra, valueDice } = hand.roll ?? move;
  const rollsValues = state.options.letterValues === 'two-dice';
  if (rollsValues && !valueDice)
    return refuse('value-dice-needed', 'Say what the two dice for the vowels and the consonants showed.');
  const key = hand.roll?.typed?.key || (move.key && keyTiles(tiles.value).length > 0);
  return valid({
    type: 'DiceRolled',
    seat: hand.seat,
    faces: dice.value.faces,
    cobra,
    valueDice: rollsValues ? valueDice : null,
    typed: { whole: dice.value.whole, key },
  });
}
