import type { ReactNode } from 'react';
import { DutyLine } from '../../../../../../calendar/rota/duty-line';
import { DutyShares, MOST_SHARES } from '../../../../../../calendar/rota/duty-shares';
import { OwnRota } from '../../../../../../calendar/rota/own-rota';
import { SwapDuty } from '../../../../../../calendar/rota/swap-duty';
import { RotaPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { Duty } from '../../../../../../leagues/fixtures/duty';
import { RoundIndex } from '../../../../../../leagues/fixtures/round-index';
import { NotStarted, SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { PartLinks } from '../../../../../../leagues/stages/part-links';
import {
  firstRow,
  MOST_FIXTURES,
  outlineFor,
  roundsFrom,
  stretchOf,
} from '../../../../../../leagues/stretch';
import { StretchLinks } from '../../../../../../leagues/stretch-links';
import { Card } from '../../../../../../ui/card';

export const generateMetadata = titled('Moderator rota');

export default async function RotaPage(route: SeasonRoute): Promise<ReactNode> {
  const { season, part, round } = await outlineFor(route);
  const { division } = part;
  const stretch = roundsFrom(round, season);
  const { from, to } = stretch;
  const rows = stretchOf(
    season.rounds.find(({ number }) => number === from)?.fixtureCount ?? 0,
    MOST_FIXTURES,
    await firstRow(route),
  );
  const shown = { division, from, to, skip: rows.from - 1, first: MOST_FIXTURES, shares: MOST_SHARES + 1 };
  const { rounds, rota, ...own } = seasonIn(
    await query(RotaPageDocument, { ...(await seasonKey(route)), ...shown }),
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
    <SeasonFrame season={season} division={division}>
      <PartLinks season={season} page="/rota" part={part} divisionsOnly />
      <RoundIndex
        rounds={season.rounds}
        current={season.round?.number}
        stretch={stretch}
        division={division}
      />
      <StretchLinks
        stretch={rows}
        noun="row"
        title="Duties"
        part={{ division }}
        more={{ round: from }}
        step={MOST_FIXTURES}
      />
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
