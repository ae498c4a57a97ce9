import clsx from 'clsx';
import type { ReactNode } from 'react';
import { teamPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { TeamNameFragment } from '../graphql/generated/graphql';
import { Crest } from './crest';

export function TeamLink({
  team,
  className,
}: {
  readonly team: TeamNameFragment;
  readonly className?: string;
}): ReactNode {
  return (
    <LazyLink
      href={teamPath(team)}
      className={clsx(
        'inline-flex max-w-full items-center gap-2 font-semibold underline-offset-3 hover:underline',
        className,
      )}
    >
      <Crest of={team} />
      <span className="min-w-0 leading-tight wrap-anywhere">{team.name}</span>
    </LazyLink>
  );
}
