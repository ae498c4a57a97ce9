import { isTyped, type GameSummary } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { Hashes } from '../../records/hashes';
import type { Testimony } from '../../records/witness';
import { Disclosure } from '../../ui/disclosure';
import { count } from '../../ui/wording';

interface Props {
  readonly summary: GameSummary;
  readonly testimony: Testimony;
}

export function Fairness({ summary, testimony: { receipt, fault } }: Props): ReactNode {
  // No seed vouches for real dice.
  if (isTyped(summary)) return null;
  const { commitment, seed } = summary;
  return (
    <Disclosure
      title="Fair play"
      summary={seed ? 'The seed is now revealed' : 'The seed is sealed until the end'}
    >
      <p className="text-sm text-muted">
        Every roll and draw comes from a secret seed, sealed before anyone joined, mixed with a random value
        from each player’s browser. Once the seed is revealed, anyone can work them out again. Whoever runs
        this server could read it sooner.
      </p>
      {summary.seedRenewals > 0 && (
        <p className="mt-2 text-sm text-muted">
          This game was restored from a backup, and the server sealed a new seed for the rest of it.
        </p>
      )}
      {receipt && !fault && (
        <p className="mt-2 text-sm text-muted">
          This browser keeps a receipt of the {count(receipt.latest.version, 'event')} that it has seen, and
          will warn you if they ever change.
        </p>
      )}
      <Hashes of={{ Seal: commitment, 'Your random value': receipt?.value, Seed: seed }} />
    </Disclosure>
  );
}
