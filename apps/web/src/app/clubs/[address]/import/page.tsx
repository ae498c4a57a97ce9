import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { clubPath } from '../../../../frame/addresses';
import { ClubImportPageDocument } from '../../../../graphql/generated/graphql';
import { query } from '../../../../graphql/server';
import { ExampleFiles } from '../../../../imports/example-files';
import { ROSTER_EXAMPLES } from '../../../../imports/examples';
import { Importer } from '../../../../imports/importer';
import { CrestedHeading } from '../../../../teams/crested-heading';
import { ButtonLink } from '../../../../ui/button';
import { Page } from '../../../../ui/page';
import { Empty } from '../../../../ui/states';

export const metadata: Metadata = { title: 'Import teams', robots: { index: false } };

export default async function ClubImportPage({
  params,
}: {
  readonly params: Promise<{ address: string }>;
}): Promise<ReactNode> {
  const { address } = await params;
  const club = (await query(ClubImportPageDocument, { address })).club ?? notFound();
  const back = (
    <ButtonLink variant="primary" href={clubPath({ address })}>
      See the club
    </ButtonLink>
  );
  return (
    <Page width="medium">
      <CrestedHeading name={club.name} eyebrow="Club" />
      {club.viewerCanManage ? (
        <>
          <Importer
            into="club"
            id={club.id}
            title="Import teams and players"
            about="Nobody needs an account, and nobody is taken off a roster."
            next={back}
          />
          <ExampleFiles examples={ROSTER_EXAMPLES} />
        </>
      ) : (
        <Empty title="This page is the secretary’s" action={back}>
          Only the club’s secretary can import a file into it.
        </Empty>
      )}
    </Page>
  );
}
