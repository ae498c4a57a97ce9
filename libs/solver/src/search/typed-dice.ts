import { refuse, valid, type Checked } from '@spellkeeper/decider';
import {
  ALL_DICE,
  DEFAULT_OPTIONS,
  faceValue,
  KEY,
  MOST_WILDS,
  WILD,
  type RolledDie,
} from '@spellkeeper/wxyzaerds';

const ADVICE = 'Give the letters, with ? for the wild, such as WANDOG?ET.';

/**
 * Dice with the standard values for typed letters, in either case, with any spaces or commas between them.
 * `keyDice` says that the letters of WXYZAERDS are in the Key's colours.
 */
export function diceFromText(text: string, keyDice = false): Checked<RolledDie[]> {
  const faces = text.replace(/[\s,]/g, '');
  const [stray] = /[^A-Za-z?]/u.exec(faces) ?? [];
  if (stray) return refuse('not-a-die', `${JSON.stringify(stray)} is not a letter from A to Z. ${ADVICE}`);
  if (faces === '') return refuse('no-dice', `There are no dice. ${ADVICE}`);
  if (faces.length > ALL_DICE.length)
    return refuse(
      'too-many-dice',
      `That is ${faces.length} dice, and a pool has at most ${ALL_DICE.length}.`,
    );
  const wilds = faces.split(WILD).length - 1;
  if (wilds > MOST_WILDS)
    return refuse('too-many-wilds', `That is ${wilds} wilds, and the dice have only ${MOST_WILDS}.`);
  return valid(
    [...faces.toUpperCase()].map((face, die) => ({
      die,
      colour: keyDice ? (KEY[face] ?? null) : null,
      face,
      value: faceValue(face, DEFAULT_OPTIONS, null),
    })),
  );
}
