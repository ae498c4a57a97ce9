import type { ComponentProps, ReactNode } from 'react';
import { seasonPath } from '../frame/addresses';
import { SeasonFrame } from '../leagues/season-frame';
import { Tabs } from '../ui/tabs';
import { BundleCard } from './bundle-card';

type Props = ComponentProps<typeof SeasonFrame> & { readonly beside?: ReactNode };

/** What a season's earlier tables and its log have in common. */
export function HistoryFrame({ season, division, beside, children }: Props): ReactNode {
  const path = `${seasonPath(season)}/history`;
  const tabs = [
    { href: path, label: 'Earlier tables' },
    { href: `${path}/log`, label: 'Officials’ log' },
  ];
  return (
    <SeasonFrame season={season} division={division}>
      <Tabs label="History" tabs={tabs} />
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-5">{children}</div>
        <div className="grid grid-cols-1 gap-5">
          {beside}
          <BundleCard season={season.id} />
        </div>
      </div>
    </SeasonFrame>
  );
}
