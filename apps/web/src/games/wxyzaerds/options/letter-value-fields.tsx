import { ALPHABET, type LetterValues } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';

interface Props {
  readonly legend: string;
  readonly values: LetterValues;
  readonly onChange: (values: LetterValues) => void;
}

export function LetterValueFields({ legend, values, onChange }: Props): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(2.4rem,1fr))] gap-1.5">
        {[...ALPHABET].map((letter) => (
          <label key={letter} className="grid text-center font-display font-semibold">
            {letter}
            <input
              inputMode="numeric"
              className="h-10 w-full rounded-lg border border-edge bg-surface text-center font-sans font-normal"
              value={values[letter]}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) =>
                onChange({ ...values, [letter]: Number(target.value.replace(/\D/g, '').slice(-2)) })
              }
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
