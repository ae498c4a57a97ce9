import { DEFAULT_OPTIONS, WILD } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Die } from '../ui/die';

export const MOST_DICE = 18;

/** A picture of what has been typed, with a blank for each die of a first roll that has not. */
export function TypedDice({ text }: { readonly text: string }): ReactNode {
  const { startingPool, diceSet } = DEFAULT_OPTIONS;
  const values = new Map(Object.entries(diceSet.values));
  const faces = [...text.toUpperCase()]
    .filter((face) => face === WILD || values.has(face))
    .slice(0, MOST_DICE);
  return (
    <div aria-hidden className="flex flex-wrap justify-center gap-1.5 [--die:3rem]">
      {Array.from({ length: Math.max(faces.length, startingPool.length) }, (_, place) => {
        const face = faces[place] ?? '';
        return (
          <Die
            key={place}
            colour={null}
            face={face}
            value={values.get(face)}
            className={face ? undefined : 'opacity-25'}
          />
        );
      })}
    </div>
  );
}
