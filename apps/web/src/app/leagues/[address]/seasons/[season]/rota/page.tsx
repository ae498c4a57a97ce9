import type { ReactNode } from 'react';
import { fixturePath, resultsPath } from '../../../../../../frame/addresses';
import { LazyLink } from '../../../../../../frame/lazy-link';
import { RotaPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { Duty } from '../../../../../../leagues/fixtures/duty';
import { RoundIndex } from '../../../../../../leagues/fixtures/round-index';
import { FIXTURE_STATUS, fixtureTitle } from '../../../../../../leagues/league-wording';
import { NotStarted, SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { PartLinks } from '../../../../../../leagues/stages/part-links';
import { outlineFor, roundsFrom } from '../../../../../../leagues/stretch';
import { TeamLink } from '../../../../../../teams/team-link';
import { Card } from '../../../../../../ui/card';
import { count } from '../../../../../../ui/wording';

export const generateMetadata = titled('Moderator rota');

export default async function RotaPage(route: SeasonRoute): Promise<ReactNode> {
  const { season, part, round } = await outlineFor(route);
  const stretch = roundsFrom(round, season);
  const { division } = part;
  const { from, to } = stretch;
  const { rounds, rota } = seasonIn(
    await query(RotaPageDocument, { ...(await seasonKey(route)), division, from, to }),
  );
  if (season.rounds.length === 0) {
    return (
      <SeasonFrame season={season}>
        <NotStarted season={season}>The Moderator rota is drawn with the fixtures.</NotStarted>
      </SeasonFrame>
    );
  }
  return (
    <SeasonFrame season={season} division={division}>
      <PartLinks season={season} page="/rota" part={part} divisionsOnly />
      <RoundIndex
        rounds={season.rounds}
        current={season.round?.number}
        stretch={stretch}
        division={division}
      />
      <div className="grid items-start gap-5 lg:grid-cols-[22rem_minmax(0,1fr)]">
        <Card title="Moderator rota">
          <p className="mb-2 text-sm text-muted">
            Every fixture has a neutral Moderator. The duty goes round the teams, and a member is named when
            the round opens.
          </p>
          <ul aria-label="Duties of each team" className="divide-y">
            {rota.map(({ team, duties, moderators }) => (
              <li key={team.id} className="py-2">
                <div className="flex items-center justify-between gap-3">
                  <TeamLink team={team} />
                  <LazyLink
                    href={`${resultsPath(season, team)}#duties`}
                    className="link py-1 text-sm whitespace-nowrap"
                  >
                    {count(duties, 'duty', 'duties')}
                  </LazyLink>
                </div>
                <p className="pl-9 text-sm text-muted">
                  {moderators.map((share) => `${share.player.name} (${share.duties})`).join(', ')}
                </p>
              </li>
            ))}
          </ul>
        </Card>
        <div className="grid grid-cols-1 gap-5">
          {rounds.map(({ number, name, fixtures }) => (
            <div key={number} id={`round-${number}`}>
              <Card title={name}>
                <ul className="divide-y">
                  {fixtures.map((fixture) => (
                    <li key={fixture.id} className="grid gap-x-6 gap-y-2 py-3 sm:grid-cols-[2fr_3fr]">
                      <p className="min-w-0">
                        <LazyLink href={fixturePath(season, fixture)} className="link">
                          {fixtureTitle(fixture)}
                        </LazyLink>
                        <span className="block text-sm text-muted">{FIXTURE_STATUS[fixture.status]}</span>
                      </p>
                      <Duty duty={fixture.duty} />
                    </li>
                  ))}
                </ul>
              </Card>
            </div>
          ))}
        </div>
      </div>
    </SeasonFrame>
  );
}
