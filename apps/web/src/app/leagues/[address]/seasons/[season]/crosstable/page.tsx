import type { ReactNode } from 'react';
import { CrosstablePageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { NotStarted, SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { Crosstable } from '../../../../../../leagues/table/crosstable';
import { Card } from '../../../../../../ui/card';

export const generateMetadata = titled('Crosstable');

export default async function CrosstablePage(route: SeasonRoute): Promise<ReactNode> {
  const season = seasonIn(await query(CrosstablePageDocument, await seasonKey(route)));
  return (
    <SeasonFrame season={season}>
      {season.rounds.length === 0 ? (
        <NotStarted season={season}>There is no crosstable yet.</NotStarted>
      ) : (
        <Card title="Crosstable">
          <p className="mb-4 text-sm text-muted">
            Read along a row for that team’s results: won (W), drawn (D) or lost (L), with its own board
            points first. R3 means that they meet in round 3.
          </p>
          <Crosstable season={season} rows={season.table} rounds={season.rounds} />
        </Card>
      )}
    </SeasonFrame>
  );
}
