import clsx from 'clsx';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ProvisionalNote } from '../../../../../../disputes/provisional-note';
import { seasonPath } from '../../../../../../frame/addresses';
import { ProjectorPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { BoardScore } from '../../../../../../leagues/fixtures/board-score';
import { FixtureLine } from '../../../../../../leagues/fixtures/fixture-list';
import { FollowSeason } from '../../../../../../leagues/follow-season';
import { LeagueMarks } from '../../../../../../leagues/league-rows';
import { seasonProgress } from '../../../../../../leagues/league-wording';
import { Projection } from '../../../../../../leagues/projection';
import { NotStarted } from '../../../../../../leagues/season-frame';
import { partOf, partQuery } from '../../../../../../leagues/season-part';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { Bracket } from '../../../../../../leagues/stages/bracket';
import { PartLinks } from '../../../../../../leagues/stages/part-links';
import { Champion } from '../../../../../../leagues/table/champion';
import { LeagueTable } from '../../../../../../leagues/table/league-table';
import { CrestedHeading } from '../../../../../../teams/crested-heading';
import { ButtonLink } from '../../../../../../ui/button';

export const generateMetadata = titled('Projector');

export default async function ProjectorPage(route: SeasonRoute): Promise<ReactNode> {
  const part = await partOf(route);
  const season = seasonIn(await query(ProjectorPageDocument, { ...(await seasonKey(route)), ...part }));
  const { league, round: currentRound, stage } = season;
  const division = season.division ?? notFound();
  return (
    <Projection>
      <FollowSeason id={season.id} position={season.position} />
      <CrestedHeading
        name={league.name}
        eyebrow={
          <>
            {season.name} · {seasonProgress(season)} <LeagueMarks league={league} />
          </>
        }
        actions={
          <ButtonLink href={seasonPath(season) + partQuery(part)} variant="quiet" size="small">
            Leave the projector view
          </ButtonLink>
        }
      />
      <PartLinks season={season} page="/projector" part={part} />
      {currentRound ? (
        <div
          className={clsx(
            'grid grid-cols-1 items-start gap-x-10 gap-y-6',
            stage?.plan.format === 'KNOCKOUT' ? 'lg:grid-cols-[2fr_1fr] lg:*:min-w-0' : 'lg:grid-cols-2',
          )}
        >
          {stage?.plan.format === 'KNOCKOUT' ? (
            <Bracket season={season} rounds={stage.bracket} />
          ) : (
            <LeagueTable season={season} rows={season.table} brief />
          )}
          <div className="@container grid grid-cols-1 gap-3">
            <Champion champion={division.champion} conclusion={division.conclusion} />
            <ProvisionalNote results={season.provisionalResults} />
            {season.settings.divisions.length > 1 && <h2 className="text-xl">{currentRound.name}</h2>}
            <ul aria-label={currentRound.name} className="grid gap-3 @3xl:grid-cols-2">
              {currentRound.fixtures.map((fixture) => (
                <li key={fixture.id} className="min-w-0 rounded-2xl bg-surface px-4 py-1">
                  <FixtureLine season={season} fixture={fixture} />
                  <div className="flex flex-wrap gap-1.5 pb-2 empty:hidden">
                    {fixture.boards.map(({ id, number, game }) => (
                      <BoardScore key={id} number={number} game={game} />
                    ))}
                  </div>
                </li>
              ))}
            </ul>
          </div>
        </div>
      ) : (
        <NotStarted season={season}>There is no table yet.</NotStarted>
      )}
    </Projection>
  );
}
