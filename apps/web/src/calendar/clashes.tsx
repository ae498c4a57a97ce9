import type { ReactNode } from 'react';
import type { ClashFragment } from '../graphql/generated/graphql';
import { Icon } from '../ui/icon';
import { LocalTime } from '../ui/local-time';
import { count, listOf } from '../ui/wording';

export function ClashLine({
  clash: { venue, room, at, wanted, fixtures },
}: {
  readonly clash: ClashFragment;
}): ReactNode {
  const others = wanted > fixtures.length ? [count(wanted - fixtures.length, 'other')] : [];
  return (
    <>
      {venue} has room for {count(room, 'fixture')}, and {wanted} want it on{' '}
      <LocalTime at={at} show="occasion" />: {listOf([...fixtures, ...others])}.
    </>
  );
}

interface Props {
  readonly clashes: readonly ClashFragment[];
  readonly total: number;
}

export function Clashes({ clashes, total }: Props): ReactNode {
  if (total === 0) return null;
  return (
    <details
      open={total === 1}
      className="min-w-0 rounded-xl border border-gold/60 bg-gold/8 px-3 py-2 text-sm"
    >
      <summary className="list-none py-1 font-semibold">
        <Icon name="warning" className="mr-1 text-gold" /> {count(total, 'clash', 'clashes')} over a room{' '}
        <span className="link font-normal">Details</span>
      </summary>
      <ul className="my-1 grid list-disc grid-cols-1 gap-1 pl-5 wrap-anywhere">
        {clashes.map((clash) => (
          <li key={clash.venue + clash.at}>
            <ClashLine clash={clash} />
          </li>
        ))}
        {total > clashes.length && <li>And {total - clashes.length} more, later on.</li>}
      </ul>
    </details>
  );
}
