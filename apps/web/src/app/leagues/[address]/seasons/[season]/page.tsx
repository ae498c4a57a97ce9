import type { ReactNode } from 'react';
import { numberIn, searched, seasonPath } from '../../../../../frame/addresses';
import { LazyLink } from '../../../../../frame/lazy-link';
import { TablePageDocument } from '../../../../../graphql/generated/graphql';
import { query } from '../../../../../graphql/server';
import { FixtureList, RoundCard } from '../../../../../leagues/fixtures/fixture-list';
import { NotStarted, SeasonFrame } from '../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../leagues/season-route';
import { Champion } from '../../../../../leagues/table/champion';
import { LeagueTable } from '../../../../../leagues/table/league-table';
import { SeasonTerms } from '../../../../../leagues/table/season-terms';
import { TableOrder } from '../../../../../leagues/table/table-order';
import { TeamLink } from '../../../../../teams/team-link';
import { Card } from '../../../../../ui/card';
import { listOf } from '../../../../../ui/wording';

export const generateMetadata = titled('Table');

export default async function TablePage(route: SeasonRoute): Promise<ReactNode> {
  const afterRound = numberIn(await searched(route.searchParams, 'after'));
  const season = seasonIn(await query(TablePageDocument, { ...(await seasonKey(route)), afterRound }));
  const { table, currentRound, stage, settings } = season;
  const isSettingUp = season.status === 'SETTING_UP';
  const isPlayOffRound = currentRound?.fixtures.some(({ isPlayOff }) => isPlayOff);

  return (
    <SeasonFrame season={season}>
      <Champion champion={season.champion} conclusion={season.conclusion} />
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
        {isSettingUp ? (
          <div className="grid grid-cols-1 gap-5">
            <NotStarted season={season}>There is no table yet.</NotStarted>
            {season.teams.length > 0 && (
              <Card title="Teams so far">
                <ul className="grid gap-3 sm:grid-cols-2">
                  {season.teams.map((team) => (
                    <li key={team.id}>
                      <TeamLink team={team} />
                    </li>
                  ))}
                </ul>
              </Card>
            )}
          </div>
        ) : (
          <Card
            title={afterRound === null ? 'The table' : `The table after round ${afterRound}`}
            action={
              afterRound !== null && (
                <LazyLink href={seasonPath(season)} className="link">
                  See it as it stands
                </LazyLink>
              )
            }
          >
            <div className="-mx-2 mb-3">
              <LeagueTable season={season} rows={table} />
            </div>
            {stage?.lots && <TableOrder rows={table} steps={stage.plan.tieBreaks ?? []} lots={stage.lots} />}
          </Card>
        )}
        <div className="grid grid-cols-1 gap-5">
          {stage?.playOffs.map(({ teams, fixtures }, place) => (
            <Card key={place} title="Play-off for the title" className="border-gold">
              <p className="text-sm text-muted">{listOf(teams.map(({ name }) => name))} finished level.</p>
              <FixtureList season={season} fixtures={fixtures} />
            </Card>
          ))}
          {currentRound && !isPlayOffRound && <RoundCard season={season} round={currentRound} />}
          <Card title="How it is played">
            <SeasonTerms settings={settings} />
          </Card>
        </div>
      </div>
    </SeasonFrame>
  );
}
