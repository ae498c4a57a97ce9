import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { searched, seasonPath } from '../../../../../../frame/addresses';
import { LazyLink } from '../../../../../../frame/lazy-link';
import { EarlierRoundsDocument, EarlierTableDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { Corrections } from '../../../../../../history/corrections';
import { EarlierTable } from '../../../../../../history/earlier-table';
import { HistoryFrame } from '../../../../../../history/history-frame';
import { MomentForm } from '../../../../../../history/moment-form';
import { partQuery } from '../../../../../../leagues/season-part';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { PartLinks } from '../../../../../../leagues/stages/part-links';
import { outlineFor } from '../../../../../../leagues/stretch';
import { buttonStyle } from '../../../../../../ui/button-style';
import { Card } from '../../../../../../ui/card';
import { LocalTime } from '../../../../../../ui/local-time';
import { Empty } from '../../../../../../ui/states';

export const generateMetadata = titled('Earlier tables');

async function momentIn({ searchParams }: SeasonRoute): Promise<string | null> {
  const asked = await searched(searchParams, 'at');
  if (asked === undefined) return null;
  const moment = new Date(asked).toJSON() ?? notFound();
  return /^\d{4}-/.test(moment) ? moment : notFound();
}

export default async function HistoryPage(route: SeasonRoute): Promise<ReactNode> {
  const { season, part, round: asked } = await outlineFor(route);
  const at = await momentIn(route);
  const place = { ...(await seasonKey(route)), ...part };
  const { earlierRounds } = seasonIn(await query(EarlierRoundsDocument, place));
  const over = season.rounds.filter(({ number }) => earlierRounds.includes(number));
  const round = at ? undefined : (over.find(({ number }) => number === asked) ?? over.at(-1));
  const question = { ...place, at, afterRound: round?.number };
  const table = at || round ? seasonIn(await query(EarlierTableDocument, question)).earlierTable : null;
  const corrected = !!table && table.corrections.length + table.liftedPenalties.length > 0;
  const page = `${seasonPath(season)}/history`;
  const hasTable = season.stage?.plan.format !== 'KNOCKOUT';

  return (
    <HistoryFrame
      season={season}
      division={part.division}
      beside={corrected && <Corrections season={season} table={table} />}
    >
      <PartLinks season={season} page="/history" part={part} />
      {hasTable && (
        <Card className="grid grid-cols-1 items-end gap-x-6 gap-y-3 md:grid-cols-[minmax(0,1fr)_20rem]">
          <nav aria-label="After a round" className="flex flex-wrap gap-1.5">
            <span className="w-full text-sm font-semibold">
              {over.length > 0 ? 'After a round' : 'No round is over yet.'}
            </span>
            {over.map(({ number, name }) => (
              <LazyLink
                key={number}
                href={page + partQuery(part, { round: number })}
                aria-label={name}
                aria-current={number === round?.number || undefined}
                className={buttonStyle({
                  size: 'small',
                  variant: number === round?.number ? 'primary' : 'secondary',
                })}
              >
                {name.replace(/^Round /, '')}
              </LazyLink>
            ))}
          </nav>
          <MomentForm page={page + partQuery(part)} />
        </Card>
      )}
      {table ? (
        <Card title={round ? `The table after ${round.name.toLowerCase()}` : 'The table at that moment'}>
          <p className="mb-3 text-sm text-muted">
            As it stood on <LocalTime at={table.at} />.{' '}
            {corrected
              ? 'Figures that have since been corrected are marked.'
              : 'Nothing in it has been corrected since.'}
          </p>
          <EarlierTable rows={table.rows} compare={corrected} />
        </Card>
      ) : hasTable ? (
        <Empty title={at ? 'There was no table yet' : 'Nothing to look back on yet'}>
          {at
            ? 'Choose a moment after this stage began.'
            : 'Each round’s table is kept here, beside any later corrections.'}
        </Empty>
      ) : (
        <Empty title="A knockout has no table">
          Any ruling that changed its bracket is in the officials’ log.
        </Empty>
      )}
    </HistoryFrame>
  );
}
