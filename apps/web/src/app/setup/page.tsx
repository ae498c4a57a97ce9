import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ClaimAdministrator } from '../../accounts/claim-administrator';
import { Doorway } from '../../accounts/doorway';
import { searched, type Search } from '../../frame/addresses';
import { DeadEnd } from '../../frame/dead-end';
import { SetUpPageDocument } from '../../graphql/generated/graphql';
import { currentViewer, query } from '../../graphql/server';
import { ButtonLink } from '../../ui/button';

export const metadata: Metadata = { title: 'The first administrator', robots: { index: false } };

export default async function SetUpPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const [viewer, { needsAdministrator }, token] = await Promise.all([
    currentViewer(),
    query(SetUpPageDocument),
    searched(searchParams, 'token'),
  ]);
  const home = (
    <ButtonLink href="/" variant="primary">
      Go to the home page
    </ButtonLink>
  );

  if (!needsAdministrator) {
    return (
      <DeadEnd
        word="DONE"
        title="This site has its administrator"
        advice="The set-up link works only once, and has been used."
      >
        {home}
      </DeadEnd>
    );
  }
  if (!token) {
    return (
      <DeadEnd
        word="KEYS"
        title="This page needs its link"
        advice="The server printed a set-up link as it started. Open the whole of that link."
      >
        {home}
      </DeadEnd>
    );
  }
  return (
    <Doorway
      emblem="KEYS"
      title="Become the administrator"
      welcome="This link works once, within a day. Whoever uses it looks after this site, and can step in for any club."
    >
      <ClaimAdministrator viewer={viewer} token={token} />
    </Doorway>
  );
}
