import type { ReactNode } from 'react';
import { disputePath } from '../disputes/addresses';
import { fixturePath, type SeasonAddress } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { CorrectedResultFragment, EarlierTableFragment } from '../graphql/generated/graphql';
import { halves } from '../leagues/league-wording';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';

interface Props {
  readonly season: SeasonAddress;
  readonly table: EarlierTableFragment;
}

function describe({ boardPoints, gamePoints }: CorrectedResultFragment): string {
  return `${halves(boardPoints.home)}–${halves(boardPoints.away)} (${gamePoints.home}–${gamePoints.away} in game points)`;
}

/** What has changed an earlier table since. */
export function Corrections({ season, table: { corrections, liftedPenalties } }: Props): ReactNode {
  return (
    <Card title="What makes the difference">
      <ul className="grid grid-cols-1 gap-4 wrap-anywhere">
        {corrections.map(({ fixture, was, now, rulings }) => (
          <li key={fixture.number} className="grid grid-cols-1 gap-1">
            <LazyLink href={fixturePath(season, fixture)} className="link justify-self-start font-semibold">
              {fixture.round.name}: {fixture.home.name} v {fixture.away.name}
            </LazyLink>
            <p className="text-sm">
              It was {describe(was)}, and{' '}
              {now
                ? `is now ${describe(now)}`
                : fixture.counts
                  ? 'has gone back into play'
                  : 'no longer counts'}
              .
            </p>
            {rulings.map(({ at, summary, order, dispute }) => (
              <p key={at} className="border-l-2 border-gold pl-3 text-sm">
                <LazyLink href={disputePath(dispute)} className="link">
                  {order}
                </LazyLink>
                <span className="block text-muted">{summary}</span>
                <span className="block text-xs text-muted">
                  <LocalTime at={at} />
                </span>
              </p>
            ))}
          </li>
        ))}
        {liftedPenalties.map((sentence, place) => (
          <li key={place}>{sentence}</li>
        ))}
      </ul>
    </Card>
  );
}
