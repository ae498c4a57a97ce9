import clsx from 'clsx';
import type { ReactNode } from 'react';
import { seasonPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { HonourFragment } from '../graphql/generated/graphql';
import { PlayerLinks } from '../players/player-link';
import { TeamLink } from '../teams/team-link';
import { Icon } from '../ui/icon';

const KINDS = {
  CHAMPION: { title: 'Champions', icon: 'crown' },
  RUNNER_UP: { title: 'Runners-up', icon: 'star' },
  PROMOTED: { title: 'Promoted', icon: 'up' },
} as const;

interface Props {
  readonly honours: readonly HonourFragment[];
  /** Goes at the foot. */
  readonly children?: ReactNode;
}

/** Gold lettering on a dark board, as in a clubhouse. */
export function HonoursBoard({ honours, children }: Props): ReactNode {
  return (
    <section aria-label="Honours" className="felt rounded-3xl p-2">
      <div className="grid justify-items-center gap-5 rounded-2xl border border-gold/40 px-3 py-6 text-center sm:px-6">
        <h2 className="flex items-center gap-3 text-2xl tracking-wide text-gold">
          <Icon name="star" className="fill-gold text-xs" /> Honours{' '}
          <Icon name="star" className="fill-gold text-xs" />
        </h2>
        {honours.length === 0 ? (
          <p className="text-muted">The first names go up here when a season ends.</p>
        ) : (
          <ul className="flex w-full flex-wrap justify-center gap-x-6 gap-y-6">
            {honours.map((honour) => (
              <Honour key={`${honour.season.id}/${honour.kind}/${honour.team.id}`} {...honour} />
            ))}
          </ul>
        )}
        {children}
      </div>
    </section>
  );
}

function Honour({ kind, season, division, team, players }: HonourFragment): ReactNode {
  const { title, icon } = KINDS[kind];
  return (
    <li className="flex w-64 max-w-full flex-col items-center gap-1">
      <p className="eyebrow text-gold">
        <Icon name={icon} className={clsx('-mt-0.5', kind === 'CHAMPION' && 'fill-gold')} /> {title}
        {division && ` · ${division}`}
      </p>
      <TeamLink team={team} className="font-display text-xl" />
      <LazyLink href={seasonPath(season)} className="link py-0.5 text-sm">
        {season.league.name}, {season.name}
      </LazyLink>
      {kind === 'CHAMPION' && (
        <p className="text-sm text-balance text-muted">
          <PlayerLinks
            players={players}
            className="underline decoration-edge/50 underline-offset-3 hover:decoration-ink"
          />
        </p>
      )}
    </li>
  );
}
