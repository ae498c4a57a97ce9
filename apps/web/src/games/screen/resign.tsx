import type { GameSummary } from '@spellkeeper/game';
import { useState, type ReactNode } from 'react';
import { command } from '../../graphql/command';
import { ResignDocument } from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import type { Act } from '../game-kind';

interface Props {
  readonly id: string;
  readonly summary: GameSummary;
  readonly seat: number | null;
  /** On a device that is shared. */
  readonly name?: string;
  readonly busy: boolean;
  readonly act: Act;
}

export function Resign({ id, summary: { seats }, seat, name = 'You', busy, act }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const side = seat === null ? null : seats[seat]?.side;
  const withOthers = seats.filter((other) => other.side === side).length > 1;

  function resign(): void {
    setAsking(false);
    void act(() => command(ResignDocument, { game: id }));
  }

  return (
    <>
      <Button size="small" variant="danger" onClick={() => setAsking(true)}>
        <Icon name="flag" /> Resign
      </Button>
      {asking && (
        <Confirm
          title="Resign this game?"
          action="Yes, resign"
          danger
          busy={busy}
          onConfirm={resign}
          onClose={() => setAsking(false)}
        >
          {withOthers ? 'Your whole side' : name} will be placed last. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}
