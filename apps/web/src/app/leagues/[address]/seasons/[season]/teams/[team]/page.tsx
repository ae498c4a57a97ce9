import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { fixturePath, idIn } from '../../../../../../../frame/addresses';
import { RowLink, Rows } from '../../../../../../../frame/row-link';
import { ResultsPageDocument } from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { fixtureTitle } from '../../../../../../../leagues/league-wording';
import { NotStarted, SeasonFrame } from '../../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { RowWorkings } from '../../../../../../../leagues/table/row-workings';
import { TeamResults } from '../../../../../../../leagues/table/team-results';
import { TeamMishaps } from '../../../../../../../mishaps/season/team-mishaps';
import { TeamLink } from '../../../../../../../teams/team-link';
import { Card } from '../../../../../../../ui/card';
import { listOf, ordinal } from '../../../../../../../ui/wording';

type Route = SeasonRoute<{ team: string }>;

const loadResults = cache(async (address: string, number: number, team: string) => {
  const answer = await query(ResultsPageDocument, { address, number, team });
  return { season: seasonIn(answer), team: answer.team ?? notFound() };
});

async function resultsFor(route: Route): ReturnType<typeof loadResults> {
  const { address, number } = await seasonKey(route);
  return loadResults(address, number, idIn((await route.params).team));
}

export async function generateMetadata(route: Route): Promise<Metadata> {
  const { season, team } = await resultsFor(route);
  return { title: `${team.name} · ${season.league.name}, ${season.name}` };
}

export default async function ResultsPage(route: Route): Promise<ReactNode> {
  const { season, team } = await resultsFor(route);
  const division = season.division ?? notFound();
  if (season.status === 'SETTING_UP') {
    return (
      <SeasonFrame season={season} division={division.number}>
        <NotStarted season={season}>There is no list of results for {team.name} yet.</NotStarted>
      </SeasonFrame>
    );
  }
  const isUnderWay = season.status === 'RUNNING' || season.status === 'PLAYING_OFF';
  const several = division.stages.length > 1;
  const stages = division.stages.flatMap(({ number, name, groups, rounds, plan }) => {
    const fixtures = rounds.flatMap((round) =>
      round.fixtures.map((fixture) => ({ ...fixture, round: round.name })),
    );
    const byes = rounds.filter(
      ({ resting }) => plan.format === 'SWISS' && resting.some(({ id }) => id === team.id),
    );
    const row = groups.flatMap(({ table }) => table)[0];
    return number === 1 || row || fixtures.length > 0 ? { number, name, fixtures, byes, row } : [];
  });
  const duties = division.stages
    .flatMap(({ rounds }) => rounds)
    .flatMap(({ name, duties }) => duties.map((fixture) => ({ ...fixture, round: name })));
  return (
    <SeasonFrame season={season} division={division.number}>
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-5">
          {stages.map(({ number, name, fixtures, byes, row }) => (
            <Card
              key={number}
              title={number === 1 ? <TeamLink team={team} /> : name}
              action={
                row && (
                  <p className="text-muted">
                    {several && number === 1 && `${name}, `}
                    {ordinal(row.rank)}: won {row.won}, drawn {row.drawn}, lost {row.lost}
                  </p>
                )
              }
            >
              <TeamResults season={season} teamId={team.id} fixtures={fixtures} totals={row} />
              {byes.length > 0 && (
                <p className="mt-3 text-sm text-muted">
                  A bye, which counts as winning every board: {listOf(byes.map(({ name }) => name))}.
                </p>
              )}
              {row && <RowWorkings season={season} row={row} forfeitSpread={season.settings.forfeitSpread} />}
            </Card>
          ))}
          {isUnderWay && !season.settings.individual && <TeamMishaps seasonId={season.id} team={team} />}
        </div>
        <div id="duties" className="min-w-0">
          <Card title="Duties as Moderator">
            {duties.length === 0 && <p className="text-muted">This team has none.</p>}
            <Rows>
              {duties.map((fixture) => (
                <RowLink key={fixture.id} href={fixturePath(season, fixture)} title={fixtureTitle(fixture)}>
                  {fixture.round}
                  {fixture.duty.moderator && ` · ${fixture.duty.moderator.name}`}
                </RowLink>
              ))}
            </Rows>
          </Card>
        </div>
      </div>
    </SeasonFrame>
  );
}
