import type { GameSummary } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/disclosure';

export function Fairness({ summary: { commitment, seed } }: { readonly summary: GameSummary }): ReactNode {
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
      <dl className="mt-3 grid gap-1 [&_dd]:font-mono [&_dd]:text-xs [&_dd]:break-all">
        <dt className="eyebrow">Seal</dt>
        <dd>{commitment}</dd>
        {seed && (
          <>
            <dt className="eyebrow mt-2">Seed</dt>
            <dd>{seed}</dd>
          </>
        )}
      </dl>
    </Disclosure>
  );
}
