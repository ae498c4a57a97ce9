import type { ReactNode } from 'react';
import { PlacesPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { PlacesChart } from '../../../../../../leagues/table/places-chart';
import { Card } from '../../../../../../ui/card';
import { Empty } from '../../../../../../ui/states';

export const generateMetadata = titled('Places by round');

export default async function PlacesPage(route: SeasonRoute): Promise<ReactNode> {
  const season = seasonIn(await query(PlacesPageDocument, await seasonKey(route)));
  const rounds = season.rounds.filter(({ table }) => table.length > 0);
  return (
    <SeasonFrame season={season}>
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
