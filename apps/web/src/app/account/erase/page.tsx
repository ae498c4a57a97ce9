import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ErasePageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { EraseAccount } from '../../../leaving/erase-account';
import { DownloadOwnData } from '../../../leaving/own-data';
import { Card } from '../../../ui/card';
import { Notes } from '../../../ui/notes';
import { Page, PageHeading } from '../../../ui/page';

export const metadata: Metadata = { title: 'Erase your account' };

export default async function ErasePage(): Promise<ReactNode> {
  const { viewer } = await query(ErasePageDocument);
  if (!viewer) redirect('/sign-in');
  return (
    <Page width="medium">
      <PageHeading eyebrow="Your account" title="Erase your account">
        It happens at once, and cannot be undone.
      </PageHeading>
      <Card title="What will happen">
        <div className="grid grid-cols-1 gap-3">
          <p>
            Your name{!viewer.isGuest && ', e-mail address and password'} will go, with your notices and any
            reasons, announcements and definitions that you wrote.
          </p>
          <p>
            Your games and results stay, so that tables stand. They will show a name such as “Former player
            3”. Older backups, and files that people have already saved, keep your name.
          </p>
          <Notes label="What it means for others" icon="warning" notes={viewer.ifErased} />
          <div>
            <DownloadOwnData path={viewer.dataFile} />
          </div>
        </div>
      </Card>
      <Card title="Are you sure?">
        <EraseAccount isGuest={viewer.isGuest} />
      </Card>
    </Page>
  );
}
