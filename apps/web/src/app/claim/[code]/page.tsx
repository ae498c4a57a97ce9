import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Doorway } from '../../../accounts/doorway';
import { ClaimName } from '../../../claims/claim-name';
import { playerPath } from '../../../frame/addresses';
import { DeadEnd } from '../../../frame/dead-end';
import { ClaimPageDocument } from '../../../graphql/generated/graphql';
import { currentViewer, query } from '../../../graphql/server';
import { ButtonLink } from '../../../ui/button';
import { listOf } from '../../../ui/wording';

export const metadata: Metadata = { title: 'Claim your name', robots: { index: false } };

export default async function ClaimPage({
  params,
}: {
  readonly params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { code } = await params;
  const [viewer, { nameOffer }] = await Promise.all([currentViewer(), query(ClaimPageDocument, { code })]);
  if (!nameOffer) {
    return (
      <DeadEnd
        word="GONE"
        title="This code does not work"
        advice="It may be mistyped, out of date, withdrawn or already used. Ask whoever gave it to you for another."
      >
        <ButtonLink href="/account" variant="primary">
          Go to your account
        </ButtonLink>
      </DeadEnd>
    );
  }

  const { player, teams } = nameOffer;
  const places = teams.length > 0 ? `, with its place in ${listOf(teams.map(({ name }) => name))}` : '';
  return (
    <Doorway
      emblem="YOU"
      title={`Are you ${player.name}?`}
      welcome={`Claim the name, and its games and ratings become yours${places}. They will show your account’s name. This cannot be undone.`}
    >
      <ClaimName viewer={viewer} code={code} destination={playerPath(player)} />
    </Doorway>
  );
}
