import type { Claim, WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { count } from '../../../ui/wording';
import { WORD_KIND_NAMES } from '../describe';
import type { PossibleClaim } from './possible-claims';

interface Props {
  readonly view: WxyzaerdsView;
  readonly claims: readonly PossibleClaim[];
  readonly onClaim: (claim: Claim) => void;
  readonly onClose: () => void;
}

function whoDecides({ players, options }: WxyzaerdsView): string {
  if (options.moderated) return 'It counts if your opponents all accept it, or else if the Moderator does.';
  return players.length > 1
    ? 'It counts if your opponents all accept it.'
    : 'Playing solo, you are the judge.';
}

export function ClaimDialog({ view, claims, onClaim, onClose }: Props): ReactNode {
  return (
    <Dialog title="Claim a word" onClose={onClose}>
      <p className="mb-4 text-muted">
        {whoDecides(view)} You have one claim a hand, and cannot re-roll after it.
      </p>
      <div className="grid gap-2">
        {claims.map(({ word, as, total }) => (
          <Button
            key={word + as}
            busy={false}
            className="justify-between! py-2 text-left!"
            onClick={() => onClaim({ word, as })}
          >
            <span className="min-w-0">
              {word} as a {WORD_KIND_NAMES[as]}
            </span>{' '}
            <span className="shrink-0 text-accent">{count(total, 'point')}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
