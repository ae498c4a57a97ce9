import { countTiles, type TileSet } from '@spellkeeper/wordplay';
import { ALPHABET, KEY, WILD, WILD_VALUE, type DiceSet, type LetterValues } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { colourName, Die } from '../../ui/die';
import { Tile } from '../../ui/tile';
import { count, listOf } from '../../ui/wording';

const SIX_FACES = [0, 1, 2, 3, 4, 5];

/** One die, unfolded. A face that has not been typed yet is blank. */
export function Faces({
  die,
  values,
}: {
  readonly die: DiceSet['dice'][number];
  readonly values: LetterValues;
}): ReactNode {
  return (
    <span className="flex gap-0.5">
      {SIX_FACES.map((side) => {
        const face = die.faces[side] ?? '';
        return (
          <Die key={side} colour={die.colour} face={face} value={face === WILD ? WILD_VALUE : values[face]} />
        );
      })}
    </span>
  );
}

export function describeKey({ dice }: DiceSet): string {
  const lacking = Object.entries(KEY).flatMap(([letter, colour]) =>
    dice.some((die) => die.colour === colour && die.faces.includes(letter))
      ? []
      : `${letter} on ${colourName(colour)}`,
  );
  if (lacking.length === 0) return 'These dice can make the Key.';
  return `These dice cannot make the Key, for want of ${listOf(lacking)}. They can still be played with.`;
}

export function describeTiles(tiles: TileSet): string {
  return `${count(countTiles(tiles), 'tile')} in all.`;
}

export function DicePicture({ set }: { readonly set: DiceSet }): ReactNode {
  return (
    <div className="flex flex-wrap justify-center gap-x-4 gap-y-1.5 [--die:2.25rem] sm:[--die:1.7rem]">
      {set.dice.map((die) => (
        <Faces key={die.colour} die={die} values={set.values} />
      ))}
    </div>
  );
}

export function ValuesPicture({ values }: { readonly values: LetterValues }): ReactNode {
  return (
    <div className="flex flex-wrap gap-1 [--die:2.25rem]">
      {[...ALPHABET].map((letter) => (
        <Die key={letter} colour="purple" face={letter} value={values[letter]} />
      ))}
    </div>
  );
}

export function TilesPicture({ tiles }: { readonly tiles: TileSet }): ReactNode {
  return (
    <>
      <ul className="flex flex-wrap gap-1.5 [--tile:1.9rem]">
        {[...ALPHABET].map((letter) => (
          <li key={letter} className="relative grid justify-items-center text-sm">
            <Tile letter={letter} look={tiles[letter] ? undefined : 'spent'} />
            <span className="sr-only">{letter}: </span>
            {tiles[letter] ?? 0}
          </li>
        ))}
      </ul>
      <p className="mt-1 text-sm text-muted">{describeTiles(tiles)}</p>
    </>
  );
}
