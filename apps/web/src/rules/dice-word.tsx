import {
  DEFAULT_OPTIONS,
  faceValue,
  KEY,
  KEY_WORD,
  parseLayout,
  STANDARD_DICE,
  WILD,
  type DieColour,
  type Tile,
} from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Die } from '../ui/die';

/** The Key's colours where they apply, and otherwise those of dice that have each letter, varied where they can be. */
function coloursOf(tiles: readonly Tile[], isKey: boolean): DieColour[] {
  const colours: DieColour[] = [];
  for (const { letter, wild } of tiles) {
    const bearers = STANDARD_DICE.dice.filter(({ faces }) => faces.includes(wild ? WILD : letter));
    const die = bearers.find(({ colour }) => !colours.includes(colour)) ?? bearers[0];
    colours.push((isKey ? KEY[letter] : die?.colour) ?? 'yellow');
  }
  return colours;
}

/** A word, or any layout in the text form, laid out in dice. */
export function DiceWord({
  word,
  inKey = false,
}: {
  readonly word: string;
  readonly inKey?: boolean;
}): ReactNode {
  const layout = parseLayout(word);
  if (!layout.ok) return word;
  const colours = coloursOf(layout.value, word === KEY_WORD);
  // One set spells it only in the Key, so any other spelling borrows from the second: here, its brown Y.
  if (word === KEY_WORD && !inKey) colours[KEY_WORD.indexOf('Y')] = 'brown';
  return (
    <span role="img" aria-label={word} className="inline-grid gap-[calc(var(--die)/12)] align-middle">
      {layout.value.map(({ row, column, letter, wild }, place) => {
        const face = wild ? WILD : letter;
        return (
          <span key={place} className="flex" style={{ gridRow: row + 1, gridColumn: column + 1 }}>
            <Die
              colour={colours[place] ?? 'yellow'}
              face={face}
              letter={wild ? letter : null}
              value={faceValue(face, DEFAULT_OPTIONS, null)}
            />
          </span>
        );
      })}
    </span>
  );
}
