import type { ReactNode } from 'react';
import { disputePath } from '../disputes/addresses';
import { Quotation } from '../disputes/story';
import { fixturePath, seasonPath, type SeasonAddress } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { OfficialActFragment } from '../graphql/generated/graphql';
import { partQuery } from '../leagues/season-part';
import { LocalTime } from '../ui/local-time';

interface Props {
  readonly season: SeasonAddress;
  readonly act: OfficialActFragment;
}

export function LogEntry({ season, act }: Props): ReactNode {
  const { at, summary, changes, reason, newDate, fixture, ruling } = act;
  const links = [
    fixture && { href: fixturePath(season, fixture), label: 'The fixture' },
    ruling && { href: disputePath(ruling.dispute), label: 'The dispute' },
    ruling && fixture?.group && { href: justBefore(season, fixture, at), label: 'The table just before' },
  ].flatMap((link) => link ?? []);
  return (
    <li className="grid grid-cols-1 gap-1 py-3 wrap-anywhere first:pt-0">
      <p className="text-xs text-muted">
        <LocalTime at={at} />
      </p>
      <p>
        {summary} {ruling && <strong className="font-semibold">{ruling.order}</strong>}
        {newDate && (
          <>
            The new date is <LocalTime at={newDate} />.
          </>
        )}
      </p>
      {changes.length > 0 && (
        <ul className="list-disc pl-5 text-sm marker:text-gold">
          {changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
      )}
      {reason && <Quotation>{reason}</Quotation>}
      {links.length > 0 && (
        <p className="flex flex-wrap gap-x-4 text-sm">
          {links.map(({ href, label }) => (
            <LazyLink key={label} href={href} className="link py-1">
              {label}
            </LazyLink>
          ))}
        </p>
      )}
    </li>
  );
}

function justBefore(
  season: SeasonAddress,
  { round: { stage }, group }: NonNullable<OfficialActFragment['fixture']>,
  at: string,
): string {
  const part = { division: stage.division.number, stage: stage.number, group: group?.number };
  return `${seasonPath(season)}/history${partQuery(part)}&at=${new Date(Date.parse(at) - 1).toISOString()}`;
}
