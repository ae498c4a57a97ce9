import type { ReactNode } from 'react';
import { seasonPath } from '../../../../../../../frame/addresses';
import { PairingsPageDocument } from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { Pairings } from '../../../../../../../leagues/organise/pairings';
import { SeasonFrame } from '../../../../../../../leagues/season-frame';
import { partOf, partQuery } from '../../../../../../../leagues/season-part';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { ButtonLink } from '../../../../../../../ui/button';
import { Empty } from '../../../../../../../ui/states';

export const generateMetadata = titled('Pairings');

export default async function PairingsPage(route: SeasonRoute): Promise<ReactNode> {
  const { division } = await partOf(route);
  const season = seasonIn(await query(PairingsPageDocument, { ...(await seasonKey(route)), division }));
  const round = season.division?.pairableRound;
  const fixtures = (
    <ButtonLink href={`${seasonPath(season)}/fixtures${partQuery({ division })}`}>
      See the fixtures
    </ButtonLink>
  );
  return (
    <SeasonFrame season={season} division={division}>
      {round && season.league.viewerCanOrganise ? (
        <Pairings seasonId={season.id} division={division} round={round} table={season.table} />
      ) : (
        <Empty title="No pairings to change" action={fixtures}>
          The organiser can change the latest round of a Swiss, for as long as its fixtures have not begun.
        </Empty>
      )}
    </SeasonFrame>
  );
}
