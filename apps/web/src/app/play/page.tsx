import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { GameChoice } from '../../games/friendly/game-choice';
import { GAME_FACTS, isGameName } from '../../games/game-facts';
import { myClubs } from '../../games/my-clubs';
import { NewWordplay } from '../../games/wordplay/options/new-wordplay';
import { NewWxyzaerds } from '../../games/wxyzaerds/options/new-wxyzaerds';
import { currentViewer } from '../../graphql/server';
import { placeNamed } from '../../table/where';
import { Page, PageHeading } from '../../ui/page';

export const metadata: Metadata = { title: 'New friendly' };

interface Props {
  readonly searchParams: Promise<{ where?: unknown; game?: unknown }>;
}

export default async function PlayPage({ searchParams }: Props): Promise<ReactNode> {
  const { where, game } = await searchParams;
  const rules = isGameName(game) ? game : 'wxyzaerds';
  const needsName = (await currentViewer()) === null;
  return (
    <Page width="medium">
      <PageHeading title="New friendly">
        <Link prefetch={false} href={`/rules/${rules}`} className="link">
          How to play {GAME_FACTS[rules].title}
        </Link>
        {rules === 'wxyzaerds' && (
          <>
            {' · '}
            <Link prefetch={false} href="/learn" className="link">
              Guided game
            </Link>
            {' · '}
            <Link prefetch={false} href="/solver" className="link">
              Solver
            </Link>
          </>
        )}
      </PageHeading>
      <GameChoice chosen={rules} where={placeNamed(where).value} />
      {rules === 'wordplay' ? (
        <NewWordplay needsName={needsName} clubs={await myClubs()} />
      ) : (
        <NewWxyzaerds needsName={needsName} />
      )}
    </Page>
  );
}
