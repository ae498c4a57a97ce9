import type { ReactNode } from 'react';
import { SeasonFiles } from '../../../../../../downloads/season-files';
import { seasonPath, signInPath } from '../../../../../../frame/addresses';
import { OrganisePageDocument } from '../../../../../../graphql/generated/graphql';
import { currentViewer, query } from '../../../../../../graphql/server';
import { MOST_SHEETS } from '../../../../../../leagues/organise/entrants';
import { OrganiserDesk } from '../../../../../../leagues/organise/organiser-desk';
import { SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { firstRow } from '../../../../../../leagues/stretch';
import { ButtonLink } from '../../../../../../ui/button';
import { Empty } from '../../../../../../ui/states';

export const generateMetadata = titled('Organise');

export default async function OrganisePage(route: SeasonRoute): Promise<ReactNode> {
  const row = await firstRow(route);
  const [viewer, answer] = await Promise.all([
    currentViewer(),
    query(OrganisePageDocument, { ...(await seasonKey(route)), skip: row - 1, first: MOST_SHEETS }),
  ]);
  const season = seasonIn(answer);
  const signIn = (!viewer || viewer.isGuest) && (
    <ButtonLink href={signInPath(`${seasonPath(season)}/organise`)} variant="primary">
      Sign in
    </ButtonLink>
  );
  return (
    <SeasonFrame season={season}>
      {season.league.viewerCanOrganise ? (
        <>
          <OrganiserDesk season={season} row={row} />
          <SeasonFiles season={season} />
        </>
      ) : (
        <Empty title="This page is the organiser’s" action={signIn}>
          Only {season.league.organiser.name} can change this league.
        </Empty>
      )}
    </SeasonFrame>
  );
}
