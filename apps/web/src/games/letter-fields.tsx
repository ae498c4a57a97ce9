import type { ReactNode } from 'react';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

type ByLetter = Readonly<Record<string, number>>;

interface Props {
  readonly legend: string;
  readonly values: ByLetter;
  readonly onChange: (values: ByLetter) => void;
}

/** A small whole number for each letter. */
export function LetterFields({ legend, values, onChange }: Props): ReactNode {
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
              value={values[letter] ?? 0}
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
