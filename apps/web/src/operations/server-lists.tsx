import type { ReactNode } from 'react';
import type { LagFragment, ServerPageQuery } from '../graphql/generated/graphql';
import { Badge } from '../ui/badge';
import { LocalTime } from '../ui/local-time';
import { count } from '../ui/wording';
import { RetryJob } from './server-actions';

type Operations = NonNullable<NonNullable<ServerPageQuery['viewer']>['operations']>;

// A read model rests for half a second between batches, so a short wait is nothing amiss.
const LATE_SECONDS = 5;

function inWords(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

export function Lags({ lags }: { readonly lags: readonly LagFragment[] }): ReactNode {
  return (
    <ul className="divide-y">
      {lags.map(({ name, events, seconds }) => (
        <li key={name} className="flex items-center justify-between gap-3 py-2">
          {inWords(name)}
          {seconds < LATE_SECONDS ? (
            <Badge tone="good">{events > 0 ? `Reading ${count(events, 'event')}` : 'Up to date'}</Badge>
          ) : (
            <Badge tone="bad">
              {count(events, 'event')} and {Math.round(seconds)} s behind
            </Badge>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Queues({ queues }: Pick<Operations, 'queues'>): ReactNode {
  return (
    <table aria-label="Queues" className="w-full text-right tabular-nums [&_td]:py-2">
      <thead className="text-sm text-muted">
        <tr>
          <th className="text-left">Queue</th>
          <th>Waiting</th>
          <th>Running</th>
          <th>For later</th>
        </tr>
      </thead>
      <tbody>
        {queues.map(({ name, waiting, active, delayed }) => (
          <tr key={name} className="border-t">
            <th scope="row" className="text-left font-normal">
              {inWords(name)}
            </th>
            <td>{waiting}</td>
            <td>{active}</td>
            <td>{delayed}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FailingJobs({ failingJobs }: Pick<Operations, 'failingJobs'>): ReactNode {
  if (failingJobs.length === 0)
    return <p className="text-muted">None. A job that fails is listed here until it succeeds.</p>;
  return (
    <ul className="divide-y">
      {failingJobs.map(({ id, name, attempts, reason, at }) => (
        <li key={id} className="grid justify-items-start gap-1 py-3">
          <span className="font-semibold">{inWords(name)}</span>
          <span className="wrap-anywhere">{reason}</span>
          <span className="text-sm text-muted">
            Tried {count(attempts, 'time')}, most recently <LocalTime at={at} />
          </span>
          <RetryJob job={id} />
        </li>
      ))}
    </ul>
  );
}
