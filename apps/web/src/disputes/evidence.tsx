import type { ReactNode } from 'react';
import { WithKind } from '../games/game-kinds';
import { loadGame, loadPeople } from '../games/load-game';
import type { SubjectPlaceFragment } from '../graphql/generated/graphql';
import { SubjectStill } from './subject-still';

/** The hand, round or step that is in question. Nothing for a whole game or board. */
export async function Evidence({ game, part, step }: SubjectPlaceFragment): Promise<ReactNode> {
  if (!game || (part === null && step === null)) return null;
  const loaded = await loadGame(game.id);
  // Read second, so that it has everyone whom those events name.
  const people = await loadPeople(game.id);
  return (
    <WithKind rules={loaded.rules}>
      <SubjectStill {...{ loaded, people, part, step }} />
    </WithKind>
  );
}
