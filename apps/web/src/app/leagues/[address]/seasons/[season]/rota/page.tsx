import type { ReactNode } from 'react';
import { DutyLine } from '../../../../../../calendar/rota/duty-line';
import { DutyShares, MOST_SHARES } from '../../../../../../calendar/rota/duty-shares';
import { OwnRota } from '../../../../../../calendar/rota/own-rota';
import { SwapDuty } from '../../../../../../calendar/rota/swap-duty';
import { RotaPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { Duty } from '../../../../../../leagues/fixtures/duty';
import { listingFor, ListingLinks } from '../../../../../../leagues/fixtures/round-listing';
import { NotStarted, SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { Card } from '../../../../../../ui/card';

export const generateMetadata = titled('Moderator rota');

export default async function RotaPage(route: SeasonRoute): Promise<ReactNode> {
  const listing = await listingFor(route);
  const { season, variables } = listing;
  const { rounds, rota, ...own } = seasonIn(
    await query(RotaPageDocument, { ...variables, shares: MOST_SHARES + 1 }),
  );
  const organises = season.league.viewerCanOrganise && season.status !== 'ENDED';
  if (season.rounds.length === 0) {
    return (
      <SeasonFrame season={season}>
        <NotStarted season={season}>The Moderator rota is drawn with the fixtures.</NotStarted>
        <OwnRota season={season} rota={own} organises={organises} />
      </SeasonFrame>
    );
  }
  return (
    <SeasonFrame season={season} division={variables.division}>
      <ListingLinks listing={listing} page="/rota" />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[22rem_minmax(0,1fr)]">
        <div className="grid grid-cols-1 gap-5">
          <OwnRota season={season} rota={own} organises={organises} />
          <DutyShares season={season} shares={rota} />
        </div>
        <div className="grid grid-cols-1 gap-5">
          {rounds.map(({ number, name, fixtures }) => (
            <div key={number} id={`round-${number}`}>
              <Card title={name}>
                <ul className="divide-y">
                  {fixtures.map((fixture) => (
                    <li key={fixture.id} className="grid gap-x-6 gap-y-2 py-3 sm:grid-cols-[2fr_3fr]">
                      <DutyLine season={season} fixture={fixture} />
                      <div className="flex min-w-0 items-start justify-between gap-3">
                        <Duty duty={fixture.duty} />
                        {organises && fixture.viewerCanSwapDuty && <SwapDuty fixture={fixture} decides />}
                      </div>
                    </li>
                  ))}
                </ul>
              </Card>
            </div>
          ))}
        </div>
      </div>
    </SeasonFrame>
  );
}
