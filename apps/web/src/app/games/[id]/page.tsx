import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { loadGame } from '../../../games/load-game';
import { GameScreen } from '../../../games/screen/game-screen';
import { currentViewer } from '../../../graphql/server';
import { BoardContext } from '../../../leagues/board-context';

// The screen sets the title itself, to say whose turn it is. A game is for those who have its link.
export const metadata: Metadata = { title: null, robots: { index: false } };

export default async function GamePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const [loaded, viewer] = await Promise.all([loadGame(id), currentViewer()]);
  return (
    <GameScreen
      key={id}
      loaded={loaded}
      viewerName={viewer?.player.name ?? null}
      context={loaded.board && <BoardContext gameId={id} />}
    />
  );
}
