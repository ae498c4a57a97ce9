'use client';

import clsx from 'clsx';
import { useId, type ReactNode } from 'react';

interface Props<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode }[];
  readonly onChange: (value: Value) => void;
  /** Each in a frame of its own, for more than a row of them. */
  readonly framed?: boolean;
  readonly className?: string;
}

/** One choice among a few, as radio buttons in a row. */
export function Segmented<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, hideLabel, hint, value, options, onChange, framed, className } = props;
  const name = useId();
  return (
    <fieldset className={clsx('relative min-w-0', className)}>
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 text-sm font-semibold'}>{label}</legend>
      <div
        className={clsx(
          'flex flex-wrap gap-1 rounded-xl p-1',
          framed
            ? 'max-h-52 overflow-y-auto *:border *:border-edge/50 *:not-has-checked:bg-sunken/60 *:not-has-checked:text-ink'
            : 'bg-sunken',
        )}
      >
        {options.map((option) => (
          <label
            key={option.value}
            className="relative grid min-h-10 flex-auto place-items-center rounded-lg px-2.5 py-1 text-center text-sm font-semibold text-muted outline-(--focus) hover:text-ink has-checked:bg-accent has-checked:text-on-accent has-checked:shadow-card has-focus-visible:outline-2 has-focus-visible:outline-offset-2"
          >
            <input
              type="radio"
              name={name}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className="mt-1.5 text-sm text-muted">{hint}</p>}
    </fieldset>
  );
}
