import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { StandingFragment } from '../../graphql/generated/graphql';
import { Badge } from '../../ui/badge';
import { Icon } from '../../ui/icon';
import { describePenalty } from './describe-penalty';
import { ZONES, type Zone } from './zones';

interface Props {
  readonly row: StandingFragment;
}

/** A rank, with what it is worth and whether it can still change. */
export function PlaceMark({ row, zone }: Props & { readonly zone: Zone | undefined }): ReactNode {
  return (
    <>
      {zone && (
        <span role="img" aria-label={zone.name} className={clsx('block text-xs', zone.ink)}>
          <Icon name={zone.icon} />
        </span>
      )}
      {row.rank}
      {row.isSettled && (
        <span role="img" aria-label="Place settled" className="block text-xs text-muted">
          <Icon name="tick" />
        </span>
      )}
    </>
  );
}

/** What has become of a team, under its name. */
export function RowBadges({ row }: Props): ReactNode {
  const sure = row.prospects.filter(({ isSettled }) => isSettled);
  const won = sure.filter(({ holds }) => holds).map(({ decides }) => ZONES[decides]);
  const isSafe = won.length === 0 && !row.isSettled && sure.some(({ decides }) => decides === 'RELEGATION');
  const penalty = describePenalty(row);
  return (
    <>
      <div className="flex flex-wrap gap-1 empty:hidden">
        {won.map(({ sure, tone }) => (
          <Badge key={sure} tone={tone} className="bg-surface!">
            {sure}
          </Badge>
        ))}
        {isSafe && <Badge>Staying up</Badge>}
        {row.awaitsPlayOff && (
          <Badge tone="gold" className="bg-surface!">
            Awaits a play-off
          </Badge>
        )}
        {row.hasWithdrawn && <Badge>Withdrawn</Badge>}
      </div>
      {penalty && <span className="text-xs text-muted">{penalty}</span>}
    </>
  );
}
