import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { gamePath } from '../../../../frame/addresses';
import { siteOrigin } from '../../../../frame/site-origin';
import { factsOf } from '../../../../games/game-facts';
import { PrintedGameDocument } from '../../../../graphql/generated/graphql';
import { query } from '../../../../graphql/server';
import { fixtureTitle } from '../../../../leagues/league-wording';
import { PrintFrame } from '../../../../print/print-frame';
import { Scoresheet } from '../../../../print/scoresheet';
import { lengthOf, playersOf, playOf, resultOf } from '../../../../print/sheet-plan';
import { LocalTime } from '../../../../ui/local-time';

interface Route {
  readonly params: Promise<{ id: string }>;
}

const loadGame = cache(async (id: string) => (await query(PrintedGameDocument, { id })).game ?? notFound());

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  const { rules } = await loadGame((await params).id);
  return { title: `${factsOf(rules).title} scoresheet`, robots: { index: false } };
}

export default async function ScoresheetPage({ params }: Route): Promise<ReactNode> {
  const path = gamePath(await params);
  const game = await loadGame((await params).id);
  const { title } = factsOf(game.rules);
  const fixture = game.board?.fixture;
  const teams = fixture ? [fixture.home.name, fixture.away.name] : [];
  const facts = [game.board && `Board ${game.board.number} · ${title}`, resultOf(game)].filter(Boolean);
  const masthead = {
    eyebrow: fixture
      ? `${fixture.season.league.name}, ${fixture.season.name}, ${fixture.round.name}`
      : 'A friendly',
    title: fixture ? fixtureTitle(fixture) : title,
    details: (
      <>
        <b>{facts.map((fact) => `${fact} · `)}</b>
        <LocalTime at={game.createdAt} show="date" />
      </>
    ),
    link: { url: (await siteOrigin()) + path, caption: 'Open this game on a phone' },
  };
  return (
    <PrintFrame title="Print the scoresheet" back={{ href: path, label: 'Back to the game' }}>
      <Scoresheet
        rules={game.rules}
        masthead={masthead}
        players={playersOf(game, teams)}
        length={lengthOf(game)}
        view={playOf(game)}
        signatures={fixture ? teams.map((team) => `Signed for ${team}`) : []}
      />
    </PrintFrame>
  );
}
