import { at } from '@spellkeeper/decider';
import type { ReactNode } from 'react';
import { fixturePath, seasonPath } from '../frame/addresses';
import { RowLink, Rows } from '../frame/row-link';
import type { AgendaFragment } from '../graphql/generated/graphql';
import { Icon } from '../ui/icon';
import { LocalTime } from '../ui/local-time';
import { gatherLineUps } from './gather-line-ups';

type LineUp = AgendaFragment['lineUpsDue'][number];

/** My turn's rows for the line-ups that the viewer owes. */
export function lineUpTasks(due: readonly LineUp[], emblem: ReactNode): ReactNode[] {
  return gatherLineUps(due, ({ fixture }) => seasonPath(fixture.season)).map((lineUps) => {
    const first = at(lineUps, 0);
    if (lineUps.length === 1) return <LineUpRow key={first.id} lineUp={first} emblem={emblem} />;
    return <ManyLineUps key={seasonPath(first.fixture.season)} lineUps={lineUps} emblem={emblem} />;
  });
}

function LineUpRow({ lineUp, emblem }: { readonly lineUp: LineUp; readonly emblem?: ReactNode }): ReactNode {
  const { fixture, team, deadline, isForPlayOffBoard } = lineUp;
  return (
    <RowLink
      href={`${fixturePath(fixture.season, fixture)}#line-ups`}
      emblem={emblem}
      title={`${isForPlayOffBoard ? 'Name a play-off player' : 'Hand in the line-up'} for ${team.name}`}
    >
      By <LocalTime at={deadline} /> · {fixture.season.league.name}, {fixture.round.name}
    </RowLink>
  );
}

interface ManyProps {
  readonly lineUps: readonly LineUp[];
  readonly emblem: ReactNode;
}

function ManyLineUps({ lineUps, emblem }: ManyProps): ReactNode {
  const { deadline, fixture } = at(lineUps, 0);
  return (
    <li className="min-w-0">
      <details className="group">
        <summary className="flex min-h-12 list-none items-center gap-3 rounded-xl px-2 py-2 hover:bg-sunken/60">
          {emblem}
          <span className="min-w-0 flex-1">
            <span className="block leading-snug font-semibold">Hand in {lineUps.length} line-ups</span>
            <span className="block text-sm text-muted">
              The first by <LocalTime at={deadline} /> · {fixture.season.league.name}
            </span>
          </span>
          <Icon name="down" className="text-muted transition-transform group-open:rotate-180" />
        </summary>
        <div className="pr-2 pl-4 sm:pl-15">
          <p className="py-1 text-sm text-muted">A team with no line-up fields its roster from the top.</p>
          <Rows>
            {lineUps.map((lineUp) => (
              <LineUpRow key={lineUp.id} lineUp={lineUp} />
            ))}
          </Rows>
        </div>
      </details>
    </li>
  );
}
