import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { WithKind } from '../../../../games/game-kinds';
import { loadGame, loadPeople } from '../../../../games/load-game';
import { gameName } from '../../../../games/naming';
import { Replay } from '../../../../games/replay/replay';
import { GameDocketDocument } from '../../../../graphql/generated/graphql';
import { query } from '../../../../graphql/server';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { company, board } = await loadGame((await params).id);
  return { title: `Replay: ${gameName(company, board)}`, robots: { index: false } };
}

export default async function ReplayPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const loaded = await loadGame(id);
  // Read second, so that it has everyone whom those events name.
  const [people, { game }] = await Promise.all([loadPeople(id), query(GameDocketDocument, { id })]);
  return (
    <WithKind rules={loaded.rules}>
      <Replay key={id} loaded={loaded} people={people} docket={game?.docket ?? null} />
    </WithKind>
  );
}
