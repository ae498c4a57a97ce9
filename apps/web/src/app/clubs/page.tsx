import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { clubPath, signInPath, type Search } from '../../frame/addresses';
import { cursorIn, MoreLink } from '../../frame/more-link';
import { RowLink, Rows } from '../../frame/row-link';
import { ClubsPageDocument } from '../../graphql/generated/graphql';
import { currentViewer, query } from '../../graphql/server';
import { FoundClub } from '../../teams/club-actions';
import { Crest } from '../../teams/crest';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Page, PageHeading } from '../../ui/page';
import { Empty } from '../../ui/states';
import { count } from '../../ui/wording';

export const metadata: Metadata = { title: 'Clubs' };

export default async function ClubsPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const [viewer, { clubs }] = await Promise.all([
    currentViewer(),
    query(ClubsPageDocument, { after: await cursorIn(searchParams) }),
  ]);
  return (
    <Page width="medium">
      <PageHeading title="Clubs" actions={<ButtonLink href="/standings/clubs">The club table</ButtonLink>}>
        A club keeps its teams from one league to the next.
      </PageHeading>
      <Card title="Found a club">
        {viewer && !viewer.isGuest ? (
          <FoundClub />
        ) : (
          <ButtonLink href={signInPath('/clubs')}>Sign in to found a club</ButtonLink>
        )}
      </Card>
      {clubs.nodes.length === 0 ? (
        <Empty title="No clubs yet">
          Found one here, or start a league: its teams get their clubs as you list them.
        </Empty>
      ) : (
        <Card>
          <Rows>
            {clubs.nodes.map((club) => (
              <RowLink key={club.id} href={clubPath(club)} emblem={<Crest of={club} />} title={club.name}>
                {count(club.teams.length, 'team')}
              </RowLink>
            ))}
          </Rows>
          <MoreLink page={clubs.pageInfo}>Older clubs</MoreLink>
        </Card>
      )}
    </Page>
  );
}
