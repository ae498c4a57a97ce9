import type { GameSummary } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { QuickAction } from '../forms/quick-action';
import { startPassing } from '../records/join-game';
import { Card } from '../ui/card';

interface Props {
  readonly id: string;
  readonly summary: GameSummary;
  /** Whether this is the device that is passed round. */
  readonly isHeld: boolean;
}

export function PassedCard({ id, summary: { status, commitment }, isHeld }: Props): ReactNode {
  return (
    <Card title="Pass and play">
      <p className="text-sm text-muted not-last:mb-3">
        The players share one device, and the server throws the dice. The game is not rated.
      </p>
      {isHeld && status === 'waiting' && (
        <QuickAction variant="primary" perform={() => startPassing(id, commitment)}>
          Start the game
        </QuickAction>
      )}
    </Card>
  );
}
