import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { seasonPath } from '../../../../../../../frame/addresses';
import { siteOrigin } from '../../../../../../../frame/site-origin';
import { PrintedTablesDocument } from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { FollowSeason } from '../../../../../../../leagues/follow-season';
import { seasonProgress } from '../../../../../../../leagues/league-wording';
import { partQuery } from '../../../../../../../leagues/season-part';
import { titled, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { PartLinks } from '../../../../../../../leagues/stages/part-links';
import { outlineFor } from '../../../../../../../leagues/stretch';
import { STEP_NAMES } from '../../../../../../../leagues/table/step-names';
import { Paper } from '../../../../../../../print/paper';
import { PrintFrame } from '../../../../../../../print/print-frame';
import { competitionOf } from '../../../../../../../print/printed-round';
import { PrintedTable } from '../../../../../../../print/printed-table';
import { LocalTime } from '../../../../../../../ui/local-time';
import { count } from '../../../../../../../ui/wording';

export const generateMetadata = titled('Table to print');

export default async function PrintedTablePage(route: SeasonRoute): Promise<ReactNode> {
  const { season, part } = await outlineFor(route);
  const found = await query(PrintedTablesDocument, {
    id: season.id,
    division: part.division,
    stage: part.stage,
  });
  const stage = found.season?.stage;
  if (!stage?.groups.length) notFound();
  const path = seasonPath(season) + partQuery(part);
  const masthead = {
    eyebrow: competitionOf(season, part.division),
    title: 'The table',
    details: (
      <>
        {seasonProgress(season)} · as it stood on <LocalTime at={new Date().toISOString()} />
      </>
    ),
    link: { url: (await siteOrigin()) + path, caption: 'See the table as it is now' },
  };
  // The abbreviations are those of the table on the site, and this one spells its headings out.
  const steps = (stage.plan.tieBreaks ?? []).map((step) => STEP_NAMES[step].replace(/ \(.*\)/, ''));
  return (
    <PrintFrame
      title="Print the table"
      back={{ href: path, label: 'Back to the table' }}
      controls={<PartLinks season={season} page="/print/table" part={part} divisionsOnly />}
    >
      <FollowSeason id={season.id} position={season.position} />
      <Paper masthead={masthead}>
        {stage.groups.map(({ number, name, table }) => (
          <PrintedTable key={number} name={name} rows={table} />
        ))}
        <p className="mt-2 text-[0.85em]">
          Ranked by {steps.join(', then ')}.{' '}
          {season.provisionalResults > 0 &&
            `It includes ${count(season.provisionalResults, 'result')} that may still be disputed.`}
        </p>
      </Paper>
    </PrintFrame>
  );
}
