import type { ReactNode } from 'react';
import { PlacesPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { outlineFor, stretchOf } from '../../../../../../leagues/stretch';
import { StretchLinks } from '../../../../../../leagues/stretch-links';
import { PlacesChart } from '../../../../../../leagues/table/places-chart';
import { Card } from '../../../../../../ui/card';
import { Empty } from '../../../../../../ui/states';

/** How many places, of all the teams together, one chart marks. */
const MOST_PLACES = 400;

export const generateMetadata = titled('Places by round');

export default async function PlacesPage(route: SeasonRoute): Promise<ReactNode> {
  const { season, round } = await outlineFor(route);
  const reached = season.rounds.findLast(({ status }) => status !== 'UPCOMING')?.number ?? 0;
  const most = Math.floor(MOST_PLACES / season.teams.length);
  // The chart leads up to its round, where a list of fixtures starts from it.
  const stretch = stretchOf(reached, most, Math.max(1, round - most + 1));
  const { from, to } = stretch;
  const shown = seasonIn(await query(PlacesPageDocument, { ...(await seasonKey(route)), from, to }));
  const rounds = shown.rounds.filter(({ table }) => table.length > 0);
  return (
    <SeasonFrame season={season}>
      <StretchLinks stretch={stretch} noun="round" title="Rounds" />
      {rounds.length === 0 ? (
        <Empty title="No results yet">
          Each team’s rise and fall will be drawn here, as soon as the first fixture is over.
        </Empty>
      ) : (
        <Card title="Places by round">
          <p className="mb-2 text-sm text-muted">
            Follow a line back from a team’s name. Any number opens the table as it was after that round.
          </p>
          <PlacesChart season={season} rounds={rounds} />
        </Card>
      )}
    </SeasonFrame>
  );
}
