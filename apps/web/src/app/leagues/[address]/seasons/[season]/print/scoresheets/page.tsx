import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { fixturePath, numberIn, searched } from '../../../../../../../frame/addresses';
import { siteOrigin } from '../../../../../../../frame/site-origin';
import {
  PrintedFixtureDocument,
  PrintedRoundDocument,
  type PrintedRoundQuery,
} from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { partQuery } from '../../../../../../../leagues/season-part';
import { titled, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { firstRow, stretchOf, type Stretch } from '../../../../../../../leagues/stretch';
import { StretchLinks } from '../../../../../../../leagues/stretch-links';
import { FixtureSheets, SHEET_KINDS } from '../../../../../../../print/fixture-sheets';
import { isToPrint } from '../../../../../../../print/planned-boards';
import { Choices, PrintFrame } from '../../../../../../../print/print-frame';
import { printedRound, RoundChoices, type PrintedRound } from '../../../../../../../print/printed-round';
import { Empty } from '../../../../../../../ui/states';

export const generateMetadata = titled('Scoresheets to print');

/** In one go: a round of a hundred teams. */
const MOST_FIXTURES = 50;
const KIND_NAMES = { filled: 'With scores so far', blank: 'Blank', boards: 'Wordplay boards' };

type Season = NonNullable<PrintedRoundQuery['season']>;

interface Found {
  readonly season: Pick<Season, 'settings'>;
  readonly fixtures: Season['rounds'][number]['fixtures'];
}

async function ofRound({ outline, part, round }: PrintedRound, { from }: Stretch): Promise<Found> {
  const rows = { division: part.division, round: round.number, skip: from - 1, first: MOST_FIXTURES };
  const season = (await query(PrintedRoundDocument, { id: outline.id, ...rows })).season ?? notFound();
  return { season, fixtures: season.rounds.flatMap(({ fixtures }) => fixtures) };
}

async function ofFixture({ outline, part, round }: PrintedRound, number: number): Promise<Found> {
  const { season } = await query(PrintedFixtureDocument, { id: outline.id, number });
  const its = season?.fixture?.round;
  if (!season?.fixture || its?.number !== round.number || its.stage.division.number !== part.division)
    notFound();
  return { season, fixtures: [season.fixture] };
}

export default async function ScoresheetsPage(route: SeasonRoute): Promise<ReactNode> {
  const printed = await printedRound(route);
  const { outline, round, competition } = printed;
  const division = { division: printed.part.division };
  const only = numberIn(await searched(route.searchParams, 'fixture'));
  const kind = SHEET_KINDS[numberIn(await searched(route.searchParams, 'sheets')) ?? 0] ?? notFound();
  const rows = stretchOf(round.fixtureCount, MOST_FIXTURES, await firstRow(route));
  const { season, fixtures } = await (only === null ? ofRound(printed, rows) : ofFixture(printed, only));
  const toPrint = fixtures.filter(isToPrint);
  const origin = await siteOrigin();

  const hasWordplay = season.settings.boardGroups.some(({ game }) => game === 'wordplay');
  const queryFor = (sheets: number): Record<string, number | null> => ({
    round: round.number,
    fixture: only,
    sheets,
  });
  const kinds = SHEET_KINDS.filter((other) => other !== 'boards' || hasWordplay).map((other, index) => ({
    href: partQuery(division, { ...queryFor(index), row: rows.from }),
    label: KIND_NAMES[other],
    chosen: other === kind,
  }));
  const controls = (
    <>
      {only === null && (
        <>
          <RoundChoices {...printed} page="scoresheets" />
          <StretchLinks
            stretch={rows}
            noun="row"
            title="Fixtures"
            part={division}
            more={queryFor(SHEET_KINDS.indexOf(kind))}
            step={MOST_FIXTURES}
          />
        </>
      )}
      <Choices label="Sheets" choices={kinds} />
      {toPrint.some(({ tableCode }) => tableCode) && (
        <p className="max-w-prose text-sm text-muted">
          Whoever has a sheet with a code can keep its board’s score, so hand these out rather than pin them
          up.
        </p>
      )}
    </>
  );
  const back =
    only === null
      ? printed.back
      : { href: fixturePath(outline, { number: only }), label: 'Back to the fixture' };
  return (
    <PrintFrame title="Print the scoresheets" back={back} controls={controls}>
      {toPrint.length === 0 && <Empty title="No sheets to print">There are no boards to play here.</Empty>}
      {toPrint.map((fixture) => (
        <FixtureSheets
          key={fixture.id}
          season={season}
          occasion={`${competition}, ${round.name}`}
          fixture={fixture}
          kind={kind}
          origin={origin}
        />
      ))}
    </PrintFrame>
  );
}
