import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { HandOver } from '../../../../claims/hand-over';
import { playerPath } from '../../../../frame/addresses';
import { PlayerHeadingDocument } from '../../../../graphql/generated/graphql';
import { query } from '../../../../graphql/server';
import { EraseName } from '../../../../leaving/erase-name';
import { Monogram } from '../../../../players/monogram';
import { PLAYER_VIEWS } from '../../../../players/player-views';
import { KeptFresh } from '../../../../standings/kept-fresh';
import { sliceIn } from '../../../../standings/paging';
import { describeResults } from '../../../../standings/results';
import type { StandingsRoute } from '../../../../standings/standings-page';
import { TeamLink } from '../../../../teams/team-link';
import { Badge } from '../../../../ui/badge';
import { Page, PageHeading } from '../../../../ui/page';
import { Tabs } from '../../../../ui/tabs';
import { count } from '../../../../ui/wording';

const loadPlayer = cache(
  async (address: string) => (await query(PlayerHeadingDocument, { address })).player ?? notFound(),
);

export async function generateMetadata({ params }: StandingsRoute): Promise<Metadata> {
  const { name, isNameOnly, teams, career } = await loadPlayer((await params).address);
  // Nobody is offered to search engines who never signed up, or who has done nothing in public.
  const isKnown = !isNameOnly && teams.nodes.length + career.results.played > 0;
  return { title: name, ...(!isKnown && { robots: { index: false } }) };
}

export default async function PlayerPage({ params, searchParams }: StandingsRoute): Promise<ReactNode> {
  const { address, view = [] } = await params;
  const player = await loadPlayer(address);
  const wanted = ['', ...view].join('/');
  const { View } = PLAYER_VIEWS.find(({ suffix }) => suffix === wanted) ?? notFound();
  const { results } = player.career;
  return (
    <Page className="max-sm:gap-4 max-sm:pt-4">
      <div className="flex items-center gap-3 sm:gap-5 max-sm:[&_h1]:text-2xl max-sm:[&_h1]:leading-tight">
        <Monogram of={player} className="[--crest:3.5rem] sm:[--crest:5rem]" />
        <div className="min-w-0 flex-1">
          <PageHeading
            title={player.name}
            eyebrow={
              <>
                Player {player.isBot && <Badge>Bot</Badge>} {player.isNameOnly && <Badge>No account</Badge>}
              </>
            }
            actions={
              player.viewerAnswersFor && (
                <>
                  <HandOver player={player} />
                  <EraseName kind="player" of={player} />
                </>
              )
            }
          >
            {results.played > 0 && `${count(results.played, 'rated game')}. ${describeResults(results)}.`}
          </PageHeading>
        </div>
      </div>
      {player.teams.nodes.length > 0 && (
        <p className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <span className="text-muted">Plays for</span>
          {player.teams.nodes.map((team) => (
            <TeamLink key={team.id} team={team} />
          ))}
        </p>
      )}
      {/* The address as it was asked for, which may have an old name in it, so that the open tab is marked. */}
      <Tabs
        label="Player"
        tabs={PLAYER_VIEWS.map(({ suffix, label }) => ({ href: playerPath({ address }) + suffix, label }))}
      />
      <KeptFresh>
        <View player={player} slice={await sliceIn(searchParams)} />
      </KeptFresh>
    </Page>
  );
}
