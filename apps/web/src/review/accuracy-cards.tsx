import type { ReactNode } from 'react';
import { reviewPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import { PlayerAccuracyDocument, type AccuracyHistoryFragment } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { Card } from '../ui/card';
import { Disclosure } from '../ui/disclosure';
import { LineChart } from '../ui/line-chart';
import { LocalTime } from '../ui/local-time';
import { count } from '../ui/wording';

const HUE = 160;

/** A player's accuracy over time in each game, or nothing until a game of theirs has been reviewed. */
export async function AccuracyCards({ player }: { readonly player: string }): Promise<ReactNode> {
  const histories = (await query(PlayerAccuracyDocument, { id: player })).player?.accuracy ?? [];
  if (histories.length === 0) return null;
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      {histories.map((history) => (
        <AccuracyCard key={history.title} {...history} />
      ))}
    </div>
  );
}

function AccuracyCard({ title, games }: AccuracyHistoryFragment): ReactNode {
  const points = games.map((game, place) => ({ ...game, x: place + 1, y: Math.floor(game.percent) }));
  const ends = points.filter(({ x }) => x === 1 || x === points.length);
  const average = Math.floor(games.reduce((sum, { percent }) => sum + percent, 0) / games.length);
  return (
    <Card title={`${title} accuracy`} className="grid grid-cols-1 gap-y-2">
      <p className="-mt-2 flex items-baseline gap-2">
        <span className="font-display text-5xl font-semibold">{average}%</span>
        <span className="text-sm text-muted">over {count(games.length, 'game')}</span>
      </p>
      {points.length > 1 ? (
        <LineChart
          label="Accuracy in each game, as a percentage. The list below has the figures."
          series={[{ name: title, hue: HUE, points }]}
          xTicks={ends.map(({ x, at }) => ({
            x,
            label: new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' }),
          }))}
          mark={({ gameId }, dot) => (
            <LazyLink href={reviewPath(gameId)} tabIndex={-1}>
              {dot}
            </LazyLink>
          )}
        />
      ) : (
        <p className="text-sm text-muted">A chart appears with the second game.</p>
      )}
      <Disclosure
        title="Reviews"
        summary={games.some(({ isPractice }) => isPractice) && 'Only you see your practice games here.'}
      >
        <ul className="grid gap-2">
          {points.toReversed().map(({ gameId, at, y, proved, isPractice }) => (
            <li key={gameId} className="flex justify-between gap-3 text-sm">
              <LazyLink href={reviewPath(gameId)} className="link">
                <LocalTime at={at} />
                {isPractice && ', practice'}
              </LazyLink>
              <span className="font-semibold tabular-nums">
                {!proved && 'at most '}
                {y}%
              </span>
            </li>
          ))}
        </ul>
      </Disclosure>
    </Card>
  );
}
