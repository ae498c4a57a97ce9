import { KEY, WILD, type RolledDie } from './dice';
import type { Tile } from './grid';
import type { ValueDice } from './letter-values';
import { faceValue, type WxyzaerdsOptions } from './options';

/**
 * A club's dice may have other faces than ours, so typed-in dice are known by their faces alone, and are numbered as
 * they were typed. Colour matters only to the Key.
 */
export function typedDice(
  options: WxyzaerdsOptions,
  faces: string,
  { valueDice, key }: { readonly valueDice: ValueDice | null; readonly key: boolean },
): RolledDie[] {
  return [...faces].map((face, die) => ({
    die,
    colour: (key && faces.indexOf(face) === die && KEY[face]) || null,
    face,
    value: faceValue(face, options, valueDice),
  }));
}

export function facesOf(dice: readonly RolledDie[]): string {
  return dice.map(({ face }) => face).join('');
}

/** `known`, and then whatever other faces the tiles need. */
export function facesFor(tiles: readonly Tile[], known = ''): string {
  const spare = [...known];
  let faces = known;
  for (const { wild, letter } of tiles) {
    const face = wild ? WILD : letter;
    if (spare.includes(face)) spare.splice(spare.indexOf(face), 1);
    else faces += face;
  }
  return faces;
}
