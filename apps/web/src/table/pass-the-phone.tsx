import type { ReactNode } from 'react';
import { TurnButton } from '../games/turn-button';

interface Props {
  readonly to: string;
  readonly onTaken: () => void;
  /** What only they should see. */
  readonly children: ReactNode;
}

/** Stands in for someone's secrets until they have the device. */
export function PassThePhone({ to, onTaken, children }: Props): ReactNode {
  return (
    <section aria-label="Pass the phone" className="felt grid grid-cols-1 gap-2 rounded-2xl p-4 text-center">
      <h2 className="text-2xl wrap-anywhere">Pass the phone to {to}</h2>
      <p className="text-sm text-muted">{children}</p>
      <div className="play-area grid grid-cols-1">
        <TurnButton busy={false} onClick={onTaken}>
          <span className="truncate">I am {to}</span>
        </TurnButton>
      </div>
    </section>
  );
}
