import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { WithKind } from '../../../games/game-kinds';
import { historyKey, loadGame } from '../../../games/load-game';
import { GameScreen } from '../../../games/screen/game-screen';
import { currentViewer } from '../../../graphql/server';
import { BoardContext } from '../../../leagues/board-context';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  // A game that does not exist takes the title of the not-found page.
  await loadGame((await params).id);
  // The screen sets the title itself, to say whose turn it is. A game is for those who have its link.
  return { title: null, robots: { index: false } };
}

export default async function GamePage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const [loaded, viewer] = await Promise.all([loadGame(id), currentViewer()]);
  return (
    <WithKind rules={loaded.rules}>
      <GameScreen
        key={historyKey(loaded)}
        loaded={loaded}
        viewerName={viewer?.player.name ?? null}
        context={loaded.board && <BoardContext gameId={id} />}
      />
    </WithKind>
  );
}
