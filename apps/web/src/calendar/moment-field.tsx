import type { ReactNode } from 'react';
import { Field } from '../ui/field';
import { LocalTime } from '../ui/local-time';
import { LAST_DAY } from './reader-time';

interface Props {
  readonly value: string;
  readonly onChange: (typed: string) => void;
  readonly playBy?: string | null;
}

export function MomentField({ value, onChange, playBy }: Props): ReactNode {
  const hint = (
    <>
      In your own time zone.
      {playBy && (
        <>
          {' '}
          It must be played by <LocalTime at={playBy} show="occasion" />.
        </>
      )}
    </>
  );
  return (
    <Field
      label="New date and time"
      type="datetime-local"
      required
      max={`${LAST_DAY}T23:59`}
      hint={hint}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
