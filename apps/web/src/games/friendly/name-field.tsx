import type { ReactNode } from 'react';
import { Field } from '../../ui/field';

interface Props {
  readonly value: string;
  readonly onChange: (name: string) => void;
}

/** For someone about to become a guest. */
export function NameField({ value, onChange }: Props): ReactNode {
  return (
    <Field
      label="Your name"
      hint="Leave it empty, and we will make one up. No account is needed."
      autoComplete="nickname"
      maxLength={60}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
