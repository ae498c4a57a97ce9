import type { ReactNode } from 'react';
import { gamePath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { RatingHistoryFragment } from '../graphql/generated/graphql';
import { signed } from '../leagues/league-wording';
import { Change, RatingFigure } from '../standings/rating-figures';
import { Card } from '../ui/card';
import { LineChart } from '../ui/line-chart';
import { count, ordinal } from '../ui/wording';

const HUE = 300;

export function RatingCard({ rating }: { readonly rating: RatingHistoryFragment }): ReactNode {
  const { title, rank, games, isProvisional, latest, peak, history } = rating;
  const points = history.map((step) => ({ ...step, x: step.number, y: step.value, margin: step.deviation }));
  const ends = points.filter((_, index) => index === 0 || index === points.length - 1);
  const facts = [
    isProvisional ? 'Provisional' : `Ranked ${ordinal(rank)}`,
    count(games, 'game'),
    peak && `best once settled ${peak.value}`,
  ];
  return (
    <Card title={`${title} rating`}>
      <p className="flex items-baseline gap-2">
        <span className="font-display text-5xl font-semibold">
          <RatingFigure value={latest.value} isProvisional={isProvisional} />
        </span>
        <Change by={latest.change} /> <span className="text-sm text-muted">in the last game</span>
      </p>
      <p className="mb-3 text-muted">{facts.filter(Boolean).join(' · ')}</p>
      {games > 1 ? (
        <>
          <LineChart
            label={`The rating after each game, from ${points[0]?.value} to ${latest.value}. The Games page lists them.`}
            series={[{ name: title, hue: HUE, points }]}
            xTicks={ends.map(({ x }) => ({ x, label: `Game ${x}` }))}
            mark={({ gameId, number, value, change }, dot) => {
              const titled = (
                <g>
                  <title>{`Game ${number}: ${value} (${signed(change)})`}</title>
                  {dot}
                </g>
              );
              return gameId ? (
                <LazyLink href={gamePath({ id: gameId })} tabIndex={-1}>
                  {titled}
                </LazyLink>
              ) : (
                titled
              );
            }}
          />
          <p className="mt-1 text-sm text-muted">
            Each point opens its game. The band shows how unsure the rating was.
          </p>
        </>
      ) : (
        <p className="text-sm text-muted">A chart appears with the second game.</p>
      )}
    </Card>
  );
}
