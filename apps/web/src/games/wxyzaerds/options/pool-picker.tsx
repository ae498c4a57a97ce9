import { ALL_DICE, DICE_IN_A_SET, dieOf, type DiceSet } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { colourName, Die } from '../../../ui/die';
import { Icon } from '../../../ui/icon';

interface Props {
  readonly diceSet: DiceSet;
  readonly pool: readonly number[];
  readonly onChange: (pool: number[]) => void;
}

/** One row for each colour, with a box for its die in either set. */
export function PoolPicker({ diceSet, pool, onChange }: Props): ReactNode {
  const toggle = (toggled: number): void =>
    onChange(ALL_DICE.filter((die) => pool.includes(die) !== (die === toggled)));
  const complete = pool.length === DICE_IN_A_SET;
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold">Starting pool</legend>
      <p role="status" className={complete ? 'mb-2 text-sm text-muted' : 'mb-2 text-sm font-medium text-bad'}>
        {!complete && <Icon name="warning" className="mr-1" />}
        Any nine dice of the two sets: {pool.length} chosen.
      </p>
      <div className="grid gap-x-5 [--die:1.5rem] sm:grid-cols-2">
        {ALL_DICE.slice(0, DICE_IN_A_SET).map((first) => {
          const { colour, faces } = dieOf(diceSet, first);
          return (
            <div key={first} className="flex items-center gap-2 border-b text-sm">
              <span aria-hidden>
                <Die colour={colour} face="" />
              </span>
              <span className="flex-1 first-letter:uppercase">{colourName(colour)}</span>
              <span className="text-xs tracking-wider text-muted">{faces.join('')}</span>
              {[first, first + DICE_IN_A_SET].map((die) => (
                <input
                  key={die}
                  type="checkbox"
                  className="my-2 ml-1 size-6"
                  aria-label={`${colourName(colour)}, ${die === first ? 'first' : 'second'} set`}
                  checked={pool.includes(die)}
                  onChange={() => toggle(die)}
                />
              ))}
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}
