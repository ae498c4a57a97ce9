import type { ReactNode } from 'react';
import { cursorIn, MoreLink } from '../../../../../../../frame/more-link';
import { OfficialsLogPageDocument } from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { HistoryFrame } from '../../../../../../../history/history-frame';
import { LogEntry } from '../../../../../../../history/log-entry';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { Card } from '../../../../../../../ui/card';

export const generateMetadata = titled('Officials’ log');

export default async function OfficialsLogPage(route: SeasonRoute): Promise<ReactNode> {
  const after = await cursorIn(route.searchParams);
  const season = seasonIn(await query(OfficialsLogPageDocument, { ...(await seasonKey(route)), after }));
  const { nodes, pageInfo } = season.officialsLog;
  return (
    <HistoryFrame season={season}>
      <Card title="What the officials did">
        <ol aria-label="Officials’ log" className="divide-y">
          {nodes.map((act) => (
            <LogEntry key={act.position} season={season} act={act} />
          ))}
        </ol>
        <MoreLink page={pageInfo}>Earlier entries</MoreLink>
      </Card>
    </HistoryFrame>
  );
}
