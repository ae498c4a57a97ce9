import type { ReactNode } from 'react';
import type { RoundReviewFragment } from '../graphql/generated/graphql';
import { Card } from '../ui/card';
import { Tile } from '../ui/tile';
import { count } from '../ui/wording';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

interface Props {
  readonly rounds: readonly RoundReviewFragment[];
  readonly seat: number;
}

/** The goes at which one player held a letter that would have scored, and offered another. */
export function RoundReviews({ rounds, seat }: Props): ReactNode {
  return rounds.map(({ number, category, answer, misses }) => {
    const own = misses.filter((miss) => miss.seat === seat);
    return (
      <Card key={number} title={`Round ${number}: ${answer}`}>
        <p className="text-sm text-muted">
          {category}.{' '}
          {own.length === 0 ? 'No go was missed.' : `${count(own.length, 'go', 'goes')} could have scored.`}
        </p>
        <ul className="divide-y">
          {own.map(({ go, shown, pips, rack, offered, scoring }) => (
            <li
              key={go}
              className="grid grid-cols-1 items-center gap-x-4 gap-y-1.5 py-3 last:pb-0 sm:grid-cols-[1fr_auto]"
            >
              <p className="font-mono tracking-[0.2em] wrap-anywhere">{shown}</p>
              <p
                role="img"
                aria-label={`The rack: ${[...rack].join(' ')}`}
                className="flex gap-1 [--tile:1.9rem] sm:row-span-2"
              >
                {[...rack].map((letter, place) => (
                  <Tile key={place} letter={letter} look={scoring.includes(letter) ? undefined : 'spent'} />
                ))}
              </p>
              <p className="text-sm">
                Threw {pips} and offered {offered}. <strong>{EITHER.format([...scoring])}</strong> would have
                scored.
              </p>
            </li>
          ))}
        </ul>
      </Card>
    );
  });
}
