import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { fixturePath } from '../../../../../../../frame/addresses';
import { RowLink, Rows } from '../../../../../../../frame/row-link';
import { ResultsPageDocument } from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { fixtureTitle } from '../../../../../../../leagues/league-wording';
import { SeasonFrame } from '../../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { TeamResults } from '../../../../../../../leagues/table/team-results';
import { TeamLink } from '../../../../../../../teams/team-link';
import { Card } from '../../../../../../../ui/card';
import { ordinal } from '../../../../../../../ui/wording';

type Route = SeasonRoute<{ team: string }>;

const loadResults = cache(async (address: string, number: number, team: string) => {
  const answer = await query(ResultsPageDocument, { address, number, team });
  return { season: seasonIn(answer), team: answer.team ?? notFound() };
});

async function resultsFor(route: Route): ReturnType<typeof loadResults> {
  const { address, number } = await seasonKey(route);
  return loadResults(address, number, (await route.params).team);
}

export async function generateMetadata(route: Route): Promise<Metadata> {
  const { season, team } = await resultsFor(route);
  return { title: `${team.name} · ${season.league.name}, ${season.name}` };
}

export default async function ResultsPage(route: Route): Promise<ReactNode> {
  const { season, team } = await resultsFor(route);
  const row = season.table.find((standing) => standing.team.id === team.id) ?? notFound();
  const fixtures = season.rounds.flatMap(({ name, fixtures }) =>
    fixtures.map((fixture) => ({ ...fixture, round: name })),
  );
  const duties = fixtures.filter(({ duty }) => duty.team?.id === team.id);
  return (
    <SeasonFrame season={season}>
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <Card
          title={<TeamLink team={team} />}
          action={
            <p className="text-muted">
              {ordinal(row.rank)}: won {row.won}, drawn {row.drawn}, lost {row.lost}
            </p>
          }
        >
          <TeamResults season={season} teamId={team.id} fixtures={fixtures} totals={row} />
        </Card>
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
