import type { ReactNode } from 'react';
import { RatingsViewDocument, type RatingsViewQuery } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { ButtonLink } from '../ui/button';
import { ticksFor } from '../ui/chart-scale';
import { LineChart } from '../ui/line-chart';
import { Empty } from '../ui/states';
import { listOf } from '../ui/wording';
import { RankingTable } from './ranking-table';
import { Change, RatingFigure } from './rating-figures';
import { subjectOf } from './subjects';
import { ListCard, standingsIn, type ViewProps } from './view';

type Leaders = NonNullable<RatingsViewQuery['standings']>['ratings'][number]['leaders'];

const FIRST_RATING = 1500;
const HUES = [80, 300, 170, 20];
const NOTE = `Everyone starts at ${FIRST_RATING}, and gains most by beating stronger players. A question mark means too few games to be sure, and those ratings are listed last.`;

export async function RatingsView({ of, slice }: ViewProps): Promise<ReactNode> {
  const { ratings: lists } = standingsIn(await query(RatingsViewDocument, { of, ...slice }));
  if (lists.length === 0) {
    return (
      <Empty title="Nobody has a rating yet" action={<ButtonLink href="/play">Set up a friendly</ButtonLink>}>
        Every league board is rated, and so is a friendly in which everyone has an account.
      </Empty>
    );
  }
  return lists.map(({ title, ratings, leaders }) => (
    <ListCard key={title} title={`${title} ratings`} note={NOTE} empty="" rows={ratings} slice={slice}>
      {(rows) => (
        <>
          {slice.skip === 0 && <LeadersChart leaders={leaders} />}
          <RankingTable
            label={`${title} ratings`}
            noun="Player"
            rows={rows}
            subject={({ player }) => subjectOf('Player', player)}
            columns={[
              { heading: 'Games', roomy: true, cell: ({ games }) => games },
              { heading: 'Give or take', roomy: true, cell: ({ latest }) => `±${2 * latest.deviation}` },
              {
                heading: 'Last',
                name: 'Change in the last game',
                cell: ({ latest }) => <Change by={latest.change} />,
              },
              {
                heading: 'Rating',
                cell: ({ latest, isProvisional }) => (
                  <RatingFigure value={latest.value} isProvisional={isProvisional} />
                ),
              },
            ]}
          />
        </>
      )}
    </ListCard>
  ));
}

/** How the leaders got there, game by game. */
function LeadersChart({ leaders }: { readonly leaders: Leaders }): ReactNode {
  const series = leaders.map(({ player, history }, line) => ({
    name: player.name,
    hue: HUES[line] ?? 0,
    points: [{ x: 0, y: FIRST_RATING }, ...history.map(({ number, value }) => ({ x: number, y: value }))],
  }));
  const most = Math.max(...series.flatMap(({ points }) => points.map(({ x }) => x)));
  const ticks = ticksFor([0, most]).filter((x) => x <= most);
  return (
    <LineChart
      label={`The ratings of ${listOf(series.map(({ name }) => name))} after each of their games`}
      series={series}
      xTicks={ticks.map((x) => ({ x, label: x === 0 ? 'Games' : x }))}
    />
  );
}
