import type { ReactNode } from 'react';
import { seasonPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import { MoreLink } from '../frame/more-link';
import type { TeamPageQuery } from '../graphql/generated/graphql';
import { FixtureLine } from '../leagues/fixtures/fixture-list';
import { Card } from '../ui/card';

export function TeamFixtures({
  fixtures: { nodes, pageInfo },
}: Pick<NonNullable<TeamPageQuery['team']>, 'fixtures'>): ReactNode {
  const seasons = new Map(nodes.map(({ season }) => [season.id, season]));
  return (
    <Card title="Fixtures">
      {nodes.length === 0 && (
        <p className="text-muted">They will appear here when a season that this team is in starts.</p>
      )}
      {[...seasons.values()].map((season) => (
        <div key={season.id} className="mt-4">
          <h3 className="mb-1">
            <LazyLink href={seasonPath(season)} className="link">
              {season.league.name}, {season.name}
            </LazyLink>
          </h3>
          <ul className="divide-y">
            {nodes
              .filter((fixture) => fixture.season.id === season.id)
              .map((fixture) => (
                <li key={fixture.id}>
                  <FixtureLine season={season} fixture={fixture} caption={fixture.round.name} />
                </li>
              ))}
          </ul>
        </div>
      ))}
      <MoreLink page={pageInfo}>More fixtures</MoreLink>
    </Card>
  );
}
