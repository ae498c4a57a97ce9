import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { signInPath, type Search } from '../../frame/addresses';
import { cursorIn, MoreLink } from '../../frame/more-link';
import { NoticesPageDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { NoticeList, ReadAll } from '../../notices/notice-list';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Page, PageHeading } from '../../ui/page';
import { Empty } from '../../ui/states';

export const metadata: Metadata = { title: 'Notices' };

export default async function NoticesPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const { viewer } = await query(NoticesPageDocument, { after: await cursorIn(searchParams) });
  if (!viewer) redirect(signInPath('/notices'));
  const { nodes, pageInfo } = viewer.notices;
  const [newest] = nodes;
  return (
    <Page width="medium">
      <PageHeading
        title="Notices"
        actions={
          <>
            {newest && viewer.unreadNotices > 0 && <ReadAll newest={newest.id} />}
            <ButtonLink href="/notices/settings">Settings</ButtonLink>
          </>
        }
      />
      {newest ? (
        <Card>
          <NoticeList notices={nodes} />
        </Card>
      ) : (
        <Empty
          title="No notices yet"
          action={<ButtonLink href="/my-turn">See what waits for you</ButtonLink>}
        >
          You will hear here of your turn in a slow game, and of your leagues’ line-ups, duties and dates.
        </Empty>
      )}
      <MoreLink page={pageInfo}>Earlier notices</MoreLink>
    </Page>
  );
}
