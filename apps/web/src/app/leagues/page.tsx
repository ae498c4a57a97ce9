import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { Search } from '../../frame/addresses';
import { cursorIn, MoreLink } from '../../frame/more-link';
import { LeaguesPageDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { LeagueRows } from '../../leagues/league-rows';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Page, PageHeading } from '../../ui/page';
import { Empty } from '../../ui/states';

export const metadata: Metadata = { title: 'Leagues' };

export default async function LeaguesPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const { leagues } = await query(LeaguesPageDocument, { after: await cursorIn(searchParams) });
  return (
    <Page width="medium">
      <PageHeading
        title="Leagues"
        actions={
          <>
            <ButtonLink href="/leagues/new" variant="primary">
              Start a league
            </ButtonLink>
            <ButtonLink href="/clubs">Clubs</ButtonLink>
            <ButtonLink href="/standings">Standings</ButtonLink>
          </>
        }
      >
        Teams meet on several boards. Anyone can watch.
      </PageHeading>
      {leagues.nodes.length === 0 ? (
        <Empty title="No leagues yet">
          Start the first. It takes a name, a list of teams and about five minutes.
        </Empty>
      ) : (
        <Card>
          <LeagueRows leagues={leagues.nodes} />
          <MoreLink page={leagues.pageInfo}>Older leagues</MoreLink>
        </Card>
      )}
    </Page>
  );
}
