'use client';

import { useState, type ReactNode } from 'react';
import { Field } from '../../ui/field';

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** May be emptied on the way to another number. The browser refuses to submit it so. */
export function WholeNumber({ value, onChange, ...field }: Props): ReactNode {
  const [empty, setEmpty] = useState(false);
  function type(text: string): void {
    setEmpty(text === '');
    if (text !== '') onChange(Number(text));
  }
  return (
    <Field
      {...field}
      type="number"
      inputMode="numeric"
      required
      value={empty ? '' : value}
      onChange={({ target }) => type(target.value)}
    />
  );
}
