import type { ReactNode } from 'react';
import { numberIn, searched } from '../../../../../../frame/addresses';
import { CrosstablePageDocument, MeetingsDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { NotStarted, SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { stretchOf } from '../../../../../../leagues/stretch';
import { StretchLinks } from '../../../../../../leagues/stretch-links';
import { Crosstable } from '../../../../../../leagues/table/crosstable';
import { Card } from '../../../../../../ui/card';

/** How many results one page holds. A row has one for each round. */
const MOST_MEETINGS = 400;

export const generateMetadata = titled('Crosstable');

export default async function CrosstablePage(route: SeasonRoute): Promise<ReactNode> {
  const key = await seasonKey(route);
  const season = seasonIn(await query(CrosstablePageDocument, key));
  const first = numberIn(await searched(route.searchParams, 'row')) ?? 1;
  const stretch = stretchOf(season.table.length, MOST_MEETINGS / season.rounds.length, first);
  const teams = season.table.slice(stretch.from - 1, stretch.to).map(({ team }) => team.id);
  const { rounds } = seasonIn(await query(MeetingsDocument, { ...key, teams }));
  return (
    <SeasonFrame season={season}>
      <StretchLinks stretch={stretch} noun="row" title="Rows" />
      {season.rounds.length === 0 ? (
        <NotStarted season={season}>There is no crosstable yet.</NotStarted>
      ) : (
        <Card title="Crosstable">
          <p className="mb-4 text-sm text-muted">
            Read along a row for that team’s results: won (W), drawn (D) or lost (L), with its own board
            points first. R3 means that they meet in round 3.
          </p>
          <Crosstable season={season} rows={season.table} rounds={rounds} stretch={stretch} />
        </Card>
      )}
    </SeasonFrame>
  );
}
