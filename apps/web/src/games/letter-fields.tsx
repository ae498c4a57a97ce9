import type { ReactNode } from 'react';
import { describeTiles } from '../dictionary/sets/pictures';
import { Die } from '../ui/die';
import { Tile } from '../ui/tile';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

type ByLetter = Readonly<Record<string, number>>;

interface Props {
  /** On dice the numbers are values, and on tiles they say how many there are. */
  readonly on: 'dice' | 'tiles';
  readonly legend: string;
  readonly values: ByLetter;
  readonly onChange: (values: ByLetter) => void;
}

/** A small whole number for each letter. */
export function LetterFields({ on, legend, values, onChange }: Props): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(2.4rem,1fr))] gap-x-1.5 gap-y-2.5 [--die:2.25rem] [--tile:2rem]">
        {[...ALPHABET].map((letter) => (
          <label key={letter} className="relative grid justify-items-center gap-1">
            <span className="sr-only">{letter}</span>
            <span aria-hidden>
              {on === 'dice' ? (
                <Die colour="purple" face={letter} value={values[letter]} />
              ) : (
                <Tile letter={letter} look={values[letter] ? undefined : 'spent'} />
              )}
            </span>
            <input
              inputMode="numeric"
              className="h-10 w-full rounded-lg border border-edge bg-surface text-center"
              value={values[letter] ?? 0}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) =>
                onChange({ ...values, [letter]: Number(target.value.replace(/\D/g, '').slice(-2)) })
              }
            />
          </label>
        ))}
      </div>
      {on === 'tiles' && <p className="mt-2 text-sm text-muted">{describeTiles(values)}</p>}
    </fieldset>
  );
}
