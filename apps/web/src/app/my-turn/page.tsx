import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Belongings } from '../../accounts/belongings';
import { GuestNote } from '../../accounts/guest-note';
import { Subscribe } from '../../downloads/subscribe';
import { signInPath, type Search } from '../../frame/addresses';
import { cursorIn } from '../../frame/more-link';
import { PlayNow } from '../../games/friendly/play-now';
import { MyTurnPageDocument } from '../../graphql/generated/graphql';
import { currentViewer, query } from '../../graphql/server';
import { Agenda } from '../../my-turn/agenda';
import { ButtonLink } from '../../ui/button';
import { Page, PageHeading } from '../../ui/page';
import { Empty } from '../../ui/states';

export const metadata: Metadata = { title: 'My turn' };

export default async function MyTurnPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const after = await cursorIn(searchParams);
  const [me, { viewer }] = await Promise.all([currentViewer(), query(MyTurnPageDocument, { after })]);

  if (!me || !viewer) {
    return (
      <Page width="medium">
        <PageHeading title="My turn" />
        <Empty
          title="Your games will be kept here"
          action={
            <>
              <PlayNow size="medium" />
              <ButtonLink href={signInPath('/my-turn')}>Sign in</ButtonLink>
            </>
          }
        >
          Sign in to see your turns, line-ups and duties, or start a game now as a guest.
        </Empty>
      </Page>
    );
  }
  return (
    <Page>
      <PageHeading title="My turn" actions={!me.isGuest && <Subscribe of="viewer" />} />
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_24rem]">
        <Agenda key={after} agenda={viewer} history={{ after }} />
        <div className="grid grid-cols-1 gap-5">
          <div className="grid gap-2.5">
            <PlayNow size="medium" />
            <ButtonLink href="/play">Set up a friendly</ButtonLink>
            {!me.isGuest && <ButtonLink href="/call">Call for other teams</ButtonLink>}
          </div>
          {me.isGuest ? <GuestNote next="/my-turn" /> : <Belongings viewer={viewer} />}
        </div>
      </div>
    </Page>
  );
}
