import type { ReactNode } from 'react';
import { seasonPath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { SeasonPartsFragment } from '../../graphql/generated/graphql';
import { buttonStyle } from '../../ui/button-style';
import { partQuery, type SeasonPart } from '../season-part';

interface Props {
  readonly season: SeasonAddress & SeasonPartsFragment;
  /** After the season's own address, such as `/fixtures`. */
  readonly page: string;
  readonly part: SeasonPart;
  /** For a page that shows a whole division at once. */
  readonly divisionsOnly?: boolean;
}

/** Links to the same page for other divisions, stages and groups, wherever there is more than one. */
export function PartLinks({ season, page, part, divisionsOnly }: Props): ReactNode {
  const { division } = part;
  const stage = season.stage?.number ?? null;
  const stages = season.divisions[division - 1]?.stages ?? [];
  const rows = [
    {
      label: 'Divisions',
      items: season.divisions,
      shown: division,
      to: (number: number) => ({ division: number }),
    },
    { label: 'Stages', items: stages, shown: stage, to: (number: number) => ({ division, stage: number }) },
    {
      label: 'Groups',
      items: season.stage?.groups ?? [],
      shown: part.group,
      to: (group: number) => ({ division, stage, group }),
    },
  ]
    .slice(0, divisionsOnly ? 1 : undefined)
    .filter(({ items }) => items.length > 1);
  if (rows.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-x-6 gap-y-2">
      {rows.map(({ label, items, shown, to }) => (
        <nav key={label} aria-label={label} className="flex min-w-0 flex-wrap gap-1.5">
          {items.map(({ number, name }) => (
            <LazyLink
              key={number}
              href={seasonPath(season) + page + partQuery(to(number))}
              aria-current={number === shown || undefined}
              className={buttonStyle({ size: 'small', variant: number === shown ? 'primary' : 'secondary' })}
            >
              {name}
            </LazyLink>
          ))}
        </nav>
      ))}
    </div>
  );
}
