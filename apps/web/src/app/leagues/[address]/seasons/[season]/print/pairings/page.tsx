import { notFound } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { searched } from '../../../../../../../frame/addresses';
import { siteOrigin } from '../../../../../../../frame/site-origin';
import { PrintedRoundDocument, PrintedRoundsDocument } from '../../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../../graphql/server';
import { FollowSeason } from '../../../../../../../leagues/follow-season';
import { titled, type SeasonRoute } from '../../../../../../../leagues/season-route';
import { firstRow, MOST_FIXTURES, stretchOf } from '../../../../../../../leagues/stretch';
import { StretchLinks } from '../../../../../../../leagues/stretch-links';
import { FixtureBoards, RoundLines } from '../../../../../../../print/pairings';
import { Paper, type Masthead } from '../../../../../../../print/paper';
import { PrintFrame } from '../../../../../../../print/print-frame';
import { printedRound, RoundChoices, type PrintedRound } from '../../../../../../../print/printed-round';
import { listOf } from '../../../../../../../ui/wording';

export const generateMetadata = titled('Pairings to print');

/** In a list of every round: enough for twenty teams that meet twice. */
const MOST_LISTED = 400;

export default async function PairingsPage(route: SeasonRoute): Promise<ReactNode> {
  const printed = await printedRound(route);
  const all = (await searched(route.searchParams, 'all')) !== undefined;
  const { outline } = printed;
  return (
    <>
      <FollowSeason id={outline.id} position={outline.position} />
      {all ? (
        <EveryRound
          {...printed}
          from={(await searched(route.searchParams, 'round')) ? printed.round.number : 1}
        />
      ) : (
        <OneRound {...printed} from={await firstRow(route)} />
      )}
    </>
  );
}

type Props = PrintedRound & { readonly from: number };

async function mastheadOf({ competition, back }: PrintedRound, title: string): Promise<Masthead> {
  const link = { url: (await siteOrigin()) + back.href, caption: 'See the fixtures as they are now' };
  return { eyebrow: competition, title, link };
}

function Resting({ teams }: { readonly teams: readonly { readonly name: string }[] }): ReactNode {
  return teams.length > 0 && <p className="mt-1">Not playing: {listOf(teams.map(({ name }) => name))}</p>;
}

async function OneRound(printed: Props): Promise<ReactNode> {
  const { outline, part, round, back, from } = printed;
  const { division } = part;
  const rows = stretchOf(round.fixtureCount, MOST_FIXTURES, from);
  const variables = {
    id: outline.id,
    division,
    round: round.number,
    skip: rows.from - 1,
    first: MOST_FIXTURES,
  };
  const season = (await query(PrintedRoundDocument, variables)).season ?? notFound();
  const { fixtures, resting } = season.rounds[0] ?? notFound();
  const origin = await siteOrigin();
  const controls = (
    <>
      <RoundChoices {...printed} page="pairings" all={false} />
      <StretchLinks
        stretch={rows}
        noun="row"
        title="Fixtures"
        part={{ division }}
        more={{ round: round.number }}
        step={MOST_FIXTURES}
      />
    </>
  );
  return (
    <PrintFrame title="Print the pairings" back={back} controls={controls}>
      <Paper masthead={await mastheadOf(printed, `${round.name}: pairings`)}>
        {fixtures
          .filter(({ status }) => status !== 'CANCELLED')
          .map((fixture) => (
            <FixtureBoards
              key={fixture.id}
              season={{ ...outline, ...season }}
              fixture={fixture}
              origin={origin}
            />
          ))}
        <Resting teams={resting} />
      </Paper>
    </PrintFrame>
  );
}

async function EveryRound(printed: Props): Promise<ReactNode> {
  const { outline, part, back, from } = printed;
  const { division } = part;
  const largest = Math.max(1, ...outline.rounds.map(({ fixtureCount }) => fixtureCount));
  const stretch = stretchOf(outline.rounds.at(-1)?.number ?? 0, MOST_LISTED / largest, from);
  const variables = { id: outline.id, division, from: stretch.from, to: stretch.to };
  const { rounds } = (await query(PrintedRoundsDocument, variables)).season ?? notFound();
  const controls = (
    <>
      <RoundChoices {...printed} page="pairings" all />
      <StretchLinks stretch={stretch} noun="round" title="Rounds" part={{ division }} more={{ all: 1 }} />
    </>
  );
  return (
    <PrintFrame title="Print the fixtures" back={back} controls={controls}>
      <Paper masthead={await mastheadOf(printed, 'Fixtures')}>
        {rounds.map(({ number, name, fixtures, resting }) => (
          <Fragment key={number}>
            <RoundLines name={name} fixtures={fixtures.filter(({ status }) => status !== 'CANCELLED')} />
            <Resting teams={resting} />
          </Fragment>
        ))}
      </Paper>
    </PrintFrame>
  );
}
