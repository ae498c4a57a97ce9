import type { ReactNode } from 'react';
import { fixturePath, gamePath } from '../frame/addresses';
import { RowLink, Rows } from '../frame/row-link';
import type { RatedGameFragment } from '../graphql/generated/graphql';
import { Change } from '../standings/rating-figures';
import { OutcomeBadge } from '../standings/results';
import { LocalTime } from '../ui/local-time';
import { listOf } from '../ui/wording';

export function RatedGames({ games }: { readonly games: readonly RatedGameFragment[] }): ReactNode {
  return (
    <Rows>
      {games.map(({ title, outcome, opponents, fixture, rating, withTypedDice }) => (
        <RowLink
          key={`${title}/${rating.number}`}
          href={
            rating.gameId || !fixture
              ? gamePath({ id: rating.gameId ?? '' })
              : fixturePath(fixture.season, fixture)
          }
          emblem={<OutcomeBadge outcome={outcome} />}
          title={`v ${listOf(opponents.map(({ name }) => name))}`}
          end={
            <span className="grid text-right leading-tight font-semibold tabular-nums">
              {rating.value} <Change by={rating.change} />
            </span>
          }
        >
          {title} · {fixture?.season.league.name ?? 'Friendly'} · {withTypedDice && 'Typed in · '}
          <span className="whitespace-nowrap">
            <LocalTime at={rating.at} show="date" />
          </span>
        </RowLink>
      ))}
    </Rows>
  );
}
