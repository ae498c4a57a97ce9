import type { ReactNode } from 'react';
import type { DateEffectsFragment } from '../graphql/generated/graphql';
import { count } from '../ui/wording';
import { ClashLine } from './clashes';
import { TimeAndPlace } from './time-and-place';

/** The calendar's parts of a preview. */
export function dateEffectParts({
  dates,
  dateCount,
  newClashes,
}: DateEffectsFragment): { title: string; lines: ReactNode[] }[] {
  const moves = dates.map(({ round, home, away, before, after }) => (
    <>
      {home} v {away} ({round}):{' '}
      {before && after && (
        <>
          from <TimeAndPlace date={before} /> to{' '}
        </>
      )}
      {after ? <TimeAndPlace date={after} /> : 'no set date'}
    </>
  ));
  const more = dateCount > dates.length ? [`And ${count(dateCount - dates.length, 'other fixture')}.`] : [];
  return [
    {
      title: 'Clashes',
      lines: newClashes.map((clash) => <ClashLine key={clash.venue + clash.at} clash={clash} />),
    },
    { title: 'Dates', lines: [...moves, ...more] },
  ];
}
