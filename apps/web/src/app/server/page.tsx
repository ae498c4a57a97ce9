import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ServerPageDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { BackupsCard } from '../../operations/backups-card';
import { KeepFresh, Rebuild } from '../../operations/server-actions';
import { FailingJobs, Lags, Queues } from '../../operations/server-lists';
import { Card } from '../../ui/card';
import { Page, PageHeading } from '../../ui/page';

export const metadata: Metadata = { title: 'The server' };

export default async function ServerPage(): Promise<ReactNode> {
  const { viewer } = await query(ServerPageDocument);
  if (!viewer) redirect('/sign-in?next=/server');
  if (!viewer.operations) notFound();
  const { events, rebuildProgress, projections, processes, queues, failingJobs, backups } = viewer.operations;

  return (
    <Page>
      <KeepFresh />
      <PageHeading eyebrow="Administration" title="The server">
        The ledger holds {events.toLocaleString('en-GB')} {events === 1 ? 'event' : 'events'}.
      </PageHeading>
      <div className="grid items-start gap-6 md:grid-cols-2">
        <BackupsCard backups={backups ?? null} />
        <Card title="Failing jobs">
          <FailingJobs failingJobs={failingJobs} />
        </Card>
        <Card title="Jobs">
          <Queues queues={queues} />
        </Card>
        <Card title="Read models" action={<Rebuild progress={rebuildProgress ?? null} />}>
          <Lags lags={projections} />
        </Card>
        <Card title="What follows from events">
          <Lags lags={processes} />
        </Card>
      </div>
    </Page>
  );
}
