import type { ReactNode } from 'react';
import { Button } from './button';
import { Field } from './field';
import { Icon } from './icon';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A small whole number, typed or stepped. It is NaN while its box is empty, which its form will not submit. */
export function Stepper({ label, value, min, max, onChange }: Props): ReactNode {
  const step = (by: number): void => onChange(Math.max(min, Math.min(max, (value || 0) + by)));
  return (
    <div className="flex items-center gap-1.5 [&_input]:[appearance:textfield] [&_input]:text-center [&_input]:font-semibold [&_input::-webkit-inner-spin-button]:hidden">
      <span aria-hidden className="flex-1 font-medium">
        {label}
      </span>
      <Button
        size="icon"
        aria-label={`${label}: one fewer`}
        aria-disabled={value <= min}
        onClick={() => step(-1)}
      >
        <Icon name="minus" />
      </Button>
      <Field
        label={label}
        hideLabel
        className="w-14"
        type="number"
        required
        min={min}
        max={max}
        value={Number.isNaN(value) ? '' : value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <Button
        size="icon"
        aria-label={`${label}: one more`}
        aria-disabled={value >= max}
        onClick={() => step(1)}
      >
        <Icon name="plus" />
      </Button>
    </div>
  );
}
