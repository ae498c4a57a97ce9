import { KEY, WILD, type RolledDie, type UnplacedDie } from '@spellkeeper/wxyzaerds';

/**
 * Some of a roll's dice, a bit each. Dice that show the same face are interchangeable, so they have neighbouring bits,
 * and a set always holds the lowest of those. One set is then part of another exactly when its bits are.
 */
export type Dice = number;

/** All the dice of a roll that show one letter, or the wild. */
export interface Face extends UnplacedDie {
  /** Its place in `facesOf`. */
  readonly id: number;
  readonly count: number;
  readonly dice: Dice;
}

/** Dearest first. A face has the Key's colour if any of its dice has, which can only overrate a layout. */
export function facesOf(roll: readonly RolledDie[]): Face[] {
  const faces: Face[] = [];
  const dearestFirst = roll.toSorted(
    (one, other) => other.value - one.value || one.face.charCodeAt(0) - other.face.charCodeAt(0),
  );
  for (const [bit, { face: letter, value }] of dearestFirst.entries()) {
    if (faces.at(-1)?.letter === letter) continue;
    const alike = roll.filter(({ face }) => face === letter);
    faces.push({
      id: faces.length,
      letter,
      wild: letter === WILD,
      value,
      colour: alike.find(({ colour }) => colour === KEY[letter])?.colour ?? null,
      count: alike.length,
      dice: ((1 << alike.length) - 1) << bit,
    });
  }
  return faces;
}

export function allDice(faces: readonly Face[]): Dice {
  return faces.reduce((dice, face) => dice | face.dice, 0);
}

/** Unchanged if it already holds every die of that face. */
export function withDie(dice: Dice, face: Face): Dice {
  const absent = face.dice & ~dice;
  return dice | (absent & -absent);
}

/** `dice` must hold one of that face. */
export function withoutDie(dice: Dice, face: Face): Dice {
  return dice ^ (1 << (31 - Math.clz32(dice & face.dice)));
}

export function countOf(dice: Dice): number {
  let count = 0;
  for (let rest = dice; rest !== 0; rest &= rest - 1) count++;
  return count;
}
