import type { ReactNode } from 'react';
import type { DisputeDetailFragment } from '../graphql/generated/graphql';
import { LocalTime } from '../ui/local-time';

type Hearing = NonNullable<DisputeDetailFragment['hearing']>;

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function whoDecides({ level, judges, isLeftToCaptains }: Hearing): string {
  const names = judges.map(({ name }) => name);
  if (level === 'PLAYERS') return 'A friendly has no officials, so it is for its players to agree a ruling';
  if (names.length === 0)
    return 'No neutral official is left to rule, so it is for the two captains to agree';
  if (isLeftToCaptains)
    return `It is overdue with ${ANY_OF.format(names)}, so the two captains may also agree a ruling`;
  if (level === 'MODERATOR') return `It is for ${names.at(-1)} to rule`;
  return `It is for ${ANY_OF.format(names)} to ${level === 'APPEAL' ? 'hear the appeal' : 'rule'}`;
}

/** Whom an open dispute is with, until when, and what happens then. */
export function HearingNote({ hearing }: { readonly hearing: Hearing }): ReactNode {
  const { level, deadline, isLeftToCaptains } = hearing;
  return (
    <p className="wrap-anywhere">
      {whoDecides(hearing)}
      {deadline && (
        <>
          {' '}
          by <LocalTime at={deadline} />
        </>
      )}
      .{level === 'MODERATOR' && ' After that it goes to the organiser.'}
      {deadline && isLeftToCaptains && level !== 'MODERATOR' && ' Otherwise the scores stay as they are.'}
    </p>
  );
}
