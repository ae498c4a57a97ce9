import type { ReactNode } from 'react';
import { reviewPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { SeatReviewFragment } from '../graphql/generated/graphql';

interface Props {
  readonly game: string;
  readonly seats: readonly SeatReviewFragment[];
  readonly names: readonly string[];
  readonly chosen: number;
  /** What `achieved` and `possible` count. */
  readonly unit: string;
}

/** Each player's accuracy, as a link to their part of the review. */
export function SeatAccuracies({ game, seats, names, chosen, unit }: Props): ReactNode {
  return (
    <nav aria-label="Accuracy" className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-2">
      {seats.map(({ seat, accuracy, achieved, possible, proved }) => (
        <LazyLink
          key={seat}
          href={`${reviewPath(game)}?player=${seat + 1}`}
          aria-current={seat === chosen ? 'page' : undefined}
          className="grid content-start rounded-2xl border-2 bg-surface p-3 hover:border-edge aria-[current]:border-accent"
        >
          <span className="truncate font-semibold">{names[seat]}</span>
          <span className="font-display text-4xl font-semibold tabular-nums">
            {accuracy === null ? '–' : `${Math.floor(accuracy)}%`}
          </span>
          <span className="text-sm text-muted">
            {accuracy === null
              ? 'Nothing to judge'
              : `${achieved} of ${proved ? '' : 'at least '}${possible} ${unit}`}
          </span>
          <span className="mt-1 text-sm font-medium text-accent">
            {seat === chosen ? 'Shown below' : 'Show'}
          </span>
        </LazyLink>
      ))}
    </nav>
  );
}
