import type { ReactNode } from 'react';
import { LocalTime } from '../ui/local-time';

interface Props {
  readonly date: { readonly startsAt: string | null; readonly venue: string | null };
}

/** Such as "Tue 7 Jan 2031, 19:30 GMT, at The Inn". */
export function TimeAndPlace({ date: { startsAt, venue } }: Props): ReactNode {
  if (!startsAt) return 'a date to be arranged';
  return (
    <>
      <LocalTime at={startsAt} show="occasion" />
      {venue && `, at ${venue}`}
    </>
  );
}
