import { gamePath, scorePath } from '../../frame/addresses';
import { command } from '../../graphql/command';
import {
  CreateFriendlyDocument,
  TakeNameDocument,
  type FriendlyInput,
} from '../../graphql/generated/graphql';
import { ensureGuest } from '../../graphql/session';
import { useCommand } from '../../graphql/use-command';
import { joinGame, startPassing } from '../../records/join-game';

/** Signs in as a guest if need be, under `name` if one is given. */
export async function introduce(name: string): Promise<void> {
  await ensureGuest();
  if (name.trim() !== '') await command(TakeNameDocument, { name });
}

interface NewFriendly {
  readonly busy: boolean;
  readonly problem: string | null;
  /** Creates the game, says that its creator is ready, and goes to it. */
  create(input: FriendlyInput, name?: string): void;
  /** Creates a game at a table, and goes to its scoring. `input` is asked for once the sender is signed in. */
  createAtTable(input: () => Promise<FriendlyInput>, name?: string): void;
}

export function useNewFriendly(): NewFriendly {
  const { busy, problem, run, go, refresh } = useCommand();
  return {
    busy,
    problem,
    create: (input, name = '') =>
      run(async () => {
        await introduce(name);
        const { game } = await command(CreateFriendlyDocument, { input });
        await joinGame(game.id, game.commitment);
        go(`/games/${game.id}`);
        // The header may have a new guest to show.
        refresh();
      }),
    createAtTable: (input, name = '') =>
      run(async () => {
        await introduce(name);
        const terms = await input();
        const { game } = await command(CreateFriendlyDocument, { input: terms });
        const isPassed = terms.table?.dice === 'DRAWN';
        if (isPassed) await startPassing(game.id, game.commitment);
        go(isPassed ? gamePath(game) : scorePath(game.id));
        refresh();
      }),
  };
}
