import type { ReactNode } from 'react';
import { gamePath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import { LadderViewDocument, type RungFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { Monogram } from '../players/monogram';
import { PlayerLink } from '../players/player-link';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';
import { LocalTime } from '../ui/local-time';
import { Place } from './ranking-table';
import { describeResults } from './results';
import { ListCard, standingsIn, type ViewProps } from './view';

export async function LadderView({ of, slice }: ViewProps): Promise<ReactNode> {
  const { ladder } = standingsIn(await query(LadderViewDocument, { of, ...slice }));
  return (
    <ListCard
      title="The ladder"
      note="Beat a member above you in any friendly, and you take their rung. Newcomers step on at the foot."
      action={
        <ButtonLink href="/play" size="small" variant="primary">
          Set up a friendly
        </ButtonLink>
      }
      empty="Set up a friendly and send its link to another member. Whoever wins takes the top rung."
      rows={ladder}
      slice={slice}
    >
      {(rungs) => <Ladder rungs={rungs} />}
    </ListCard>
  );
}

export function Ladder({ rungs }: { readonly rungs: readonly RungFragment[] }): ReactNode {
  return (
    <ol aria-label="Ladder" className="rounded-sm border-x-6 border-[#b98d4a] py-3">
      {rungs.map(({ rank, player, results, climbed, gameId, at }) => (
        <li
          key={player.id}
          className="flex items-center gap-2 border-b-4 border-[#b98d4a]/70 px-2 py-2.5 sm:gap-3 sm:px-4"
        >
          <Place rank={rank} />
          <Monogram of={player} className="[--crest:2.25rem] max-sm:hidden" />
          <span className="min-w-0 flex-1">
            <span className="block leading-tight font-semibold wrap-anywhere">
              <PlayerLink player={player} />
            </span>
            <span className="flex flex-wrap gap-x-2 text-sm text-muted">
              {describeResults(results)}
              <LazyLink href={gamePath({ id: gameId })} className="link whitespace-nowrap">
                <span className="sr-only">last played on </span>
                <LocalTime at={at} show="date" />
              </LazyLink>
            </span>
          </span>
          {climbed !== 0 && (
            <Badge tone={climbed > 0 ? 'good' : 'bad'}>
              <Icon name={climbed > 0 ? 'up' : 'down'} />{' '}
              <span className="max-sm:sr-only">{climbed > 0 ? 'Up' : 'Down'}</span> {Math.abs(climbed)}
            </Badge>
          )}
        </li>
      ))}
    </ol>
  );
}
