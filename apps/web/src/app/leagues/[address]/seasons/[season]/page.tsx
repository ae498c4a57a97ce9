import clsx from 'clsx';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ProvisionalNote } from '../../../../../disputes/provisional-note';
import { TableFiles } from '../../../../../downloads/season-files';
import { numberIn, searched } from '../../../../../frame/addresses';
import { TablePageDocument } from '../../../../../graphql/generated/graphql';
import { query } from '../../../../../graphql/server';
import { RoundCard } from '../../../../../leagues/fixtures/fixture-list';
import { SampleTour } from '../../../../../leagues/sample-tour';
import { SeasonFrame } from '../../../../../leagues/season-frame';
import { partOf } from '../../../../../leagues/season-part';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../leagues/season-route';
import { FinalRanking } from '../../../../../leagues/stages/final-ranking';
import { PartLinks } from '../../../../../leagues/stages/part-links';
import { PlayOffCard } from '../../../../../leagues/stages/play-off-card';
import { MOST_ROWS, StageCard } from '../../../../../leagues/stages/stage-card';
import { firstRow } from '../../../../../leagues/stretch';
import { Champion } from '../../../../../leagues/table/champion';
import { SeasonTerms } from '../../../../../leagues/table/season-terms';
import { SanctionsCard } from '../../../../../mishaps/season/sanctions';
import { LatestAnnouncement } from '../../../../../notices/announcements';
import { Card } from '../../../../../ui/card';

/** A longer bracket would hide its final behind them. */
const MOST_ROUNDS_BESIDE_CARDS = 3;

export const generateMetadata = titled('Table');

export default async function TablePage(route: SeasonRoute): Promise<ReactNode> {
  const afterRound = numberIn(await searched(route.searchParams, 'after'));
  const [part, row] = await Promise.all([partOf(route), firstRow(route)]);
  const variables = { ...(await seasonKey(route)), ...part, afterRound, skip: row - 1, first: MOST_ROWS };
  const season = seasonIn(await query(TablePageDocument, variables));
  const { round, settings, divisions } = season;
  const division = season.division ?? notFound();
  const stage = season.stage ?? notFound();
  const tableIsRanking =
    divisions.length === 1 && divisions[0]?.stages.length === 1 && stage.groups.length > 0;
  const showsRound = round && !round.isPlayOff && round.stage.number === stage.number;
  const isWide = stage.bracket.length > MOST_ROUNDS_BESIDE_CARDS;

  return (
    <SeasonFrame season={season} division={part.division}>
      <LatestAnnouncement season={season} />
      {season.league.isSample && <SampleTour season={season} />}
      <PartLinks season={season} page="" part={part} />
      <Champion champion={division.champion} conclusion={division.conclusion} />
      <ProvisionalNote results={season.provisionalResults} />
      {division.choice && (
        <Card className="border-gold">
          A result has been corrected after later fixtures began. No new round opens until{' '}
          {season.league.organiser.name} has chosen the way on.
        </Card>
      )}
      <div className={clsx('grid items-start gap-5', !isWide && 'lg:grid-cols-[minmax(0,1fr)_22rem]')}>
        <div className="grid grid-cols-1 gap-3">
          <StageCard season={season} stage={stage} part={part} afterRound={afterRound} row={row} />
          <TableFiles season={season} part={part} meetings={stage.bracket[0]?.slots.length ?? 0} />
        </div>
        <div className={clsx('grid grid-cols-1 items-start gap-5', isWide && 'lg:grid-cols-2')}>
          {!tableIsRanking && <FinalRanking places={division.ranking} />}
          {stage.playOffs
            .filter(({ group }) => group.number === part.group)
            .map((playOff, place) => (
              <PlayOffCard
                key={place}
                id={place === 0 ? 'play-offs' : undefined}
                season={season}
                playOff={playOff}
              />
            ))}
          {showsRound && <RoundCard season={season} round={round} division={part.division} />}
          <SanctionsCard season={season} />
          <Card title="How it is played">
            <SeasonTerms settings={settings} />
          </Card>
        </div>
      </div>
    </SeasonFrame>
  );
}
