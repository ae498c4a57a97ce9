import type { Game } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { useNewFriendly } from '../games/friendly/use-new-friendly';
import { useKind } from '../games/kind-context';
import { Button, ButtonLink } from '../ui/button';
import { Problem } from '../ui/states';

interface Props {
  readonly game: Game;
  /** Whether the viewer kept its score. */
  readonly scored: boolean;
}

/** Another friendly at the same table. */
export function TableAgain({ game: { created, summary }, scored }: Props): ReactNode {
  const kind = useKind();
  const { createAtTable, busy, problem } = useNewFriendly();
  const { seats, table, rules } = summary;
  if (!scored)
    return <ButtonLink href={`/play?game=${rules}&where=table`}>Start a game at a table</ButtonLink>;

  const people = seats.filter(({ bot }) => !bot);
  const again = {
    ...kind.again(created.options),
    bots: seats.length - people.length,
    table: {
      dice: table?.dice === 'drawn' ? 'DRAWN' : 'TYPED',
      players: people.map(({ player }) => ({ id: player })),
    },
  } as const;
  return (
    <>
      <Button variant="primary" busy={busy} onClick={() => createAtTable(async () => again)}>
        Play again
      </Button>
      <Problem className="order-last w-full">{problem}</Problem>
    </>
  );
}
