import type { ReactNode } from 'react';
import { CrosstablePageDocument, MeetingsDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { NotStarted, SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { obstacleTo } from '../../../../../../leagues/stages/obstacle';
import { PartLinks } from '../../../../../../leagues/stages/part-links';
import { firstRow, outlineFor, stretchOf } from '../../../../../../leagues/stretch';
import { StretchLinks } from '../../../../../../leagues/stretch-links';
import { Crosstable } from '../../../../../../leagues/table/crosstable';
import { Card } from '../../../../../../ui/card';

/** How many results one page holds. A row has one for each round. */
const MOST_MEETINGS = 400;
const MOST_TEAMS = 64;

export const generateMetadata = titled('Crosstable');

export default async function CrosstablePage(route: SeasonRoute): Promise<ReactNode> {
  const { season, part } = await outlineFor(route);
  const frame = (content: ReactNode): ReactNode => (
    <SeasonFrame season={season} division={part.division}>
      <PartLinks season={season} page="/crosstable" part={part} />
      {content}
    </SeasonFrame>
  );
  if (season.status === 'SETTING_UP')
    return frame(<NotStarted season={season}>There is no crosstable yet.</NotStarted>);
  const obstacle = obstacleTo('crosstable', season, part, MOST_TEAMS);
  if (obstacle) return frame(obstacle);

  const key = { ...(await seasonKey(route)), ...part, stage: season.stage?.number };
  const { table } = seasonIn(await query(CrosstablePageDocument, key));
  const stretch = stretchOf(table.length, MOST_MEETINGS / season.rounds.length, await firstRow(route));
  const teams = table.slice(stretch.from - 1, stretch.to).map(({ team }) => team.id);
  const { rounds } = seasonIn(await query(MeetingsDocument, { ...key, teams }));
  return frame(
    <>
      <StretchLinks stretch={stretch} noun="row" title="Rows" part={part} />
      <Card title="Crosstable">
        <p className="mb-4 text-sm text-muted">
          Read along a row for that team’s results: won (W), drawn (D) or lost (L), with its own board points
          first. R3 means that they meet in round 3, and * that a result is provisional.
        </p>
        <Crosstable season={season} rows={table} rounds={rounds} stretch={stretch} />
      </Card>
    </>,
  );
}
