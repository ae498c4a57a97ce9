import type { ReactNode } from 'react';
import { StandingsEditionDocument } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { FollowStandings } from './follow-standings';

/** Its children are rendered after the edition is read, so that no change can fall between the two. */
export async function KeptFresh({ children }: { readonly children: ReactNode }): Promise<ReactNode> {
  const { standingsEdition } = await query(StandingsEditionDocument);
  return (
    <>
      <FollowStandings edition={standingsEdition} />
      {children}
    </>
  );
}
