import type { ReactNode } from 'react';
import { PlacesPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { obstacleTo } from '../../../../../../leagues/stages/obstacle';
import { PartLinks } from '../../../../../../leagues/stages/part-links';
import { outlineFor, stretchOf } from '../../../../../../leagues/stretch';
import { StretchLinks } from '../../../../../../leagues/stretch-links';
import { PlacesChart } from '../../../../../../leagues/table/places-chart';
import { Card } from '../../../../../../ui/card';
import { Empty } from '../../../../../../ui/states';

/** How many places, of all the teams together, one chart marks. */
const MOST_PLACES = 400;
const MOST_TEAMS = 100;

export const generateMetadata = titled('Places by round');

export default async function PlacesPage(route: SeasonRoute): Promise<ReactNode> {
  const { season, part, round } = await outlineFor(route);
  const links = <PartLinks season={season} page="/places" part={part} />;
  const obstacle = obstacleTo('chart of places', season, part, MOST_TEAMS);
  if (obstacle) {
    return (
      <SeasonFrame season={season} division={part.division}>
        {links}
        {obstacle}
      </SeasonFrame>
    );
  }

  const stage = season.stage?.number;
  const reached =
    season.rounds.findLast((one) => one.stage.number === stage && one.status !== 'UPCOMING')?.number ?? 0;
  const most = Math.floor(MOST_PLACES / (season.stage?.groups[part.group - 1]?.teamCount || 1));
  // The chart leads up to its round, where a list of fixtures starts from it.
  const stretch = stretchOf(reached, most, Math.max(1, Math.min(round, reached) - most + 1));
  const { from, to } = stretch;
  const shown = seasonIn(
    await query(PlacesPageDocument, { ...(await seasonKey(route)), ...part, stage, from, to }),
  );
  const rounds = shown.rounds.filter(({ table }) => table.length > 0);
  return (
    <SeasonFrame season={season} division={part.division}>
      {links}
      <StretchLinks stretch={stretch} noun="round" title="Rounds" part={part} />
      {rounds.length === 0 ? (
        <Empty title="No results yet">
          Each team’s rise and fall will be drawn here, as soon as the first fixture is over.
        </Empty>
      ) : (
        <Card title="Places by round">
          <p className="mb-2 text-sm text-muted">
            Follow a line back from a team’s name. Any number opens the table as it was after that round.
          </p>
          <PlacesChart season={season} part={part} rounds={rounds} />
        </Card>
      )}
    </SeasonFrame>
  );
}
