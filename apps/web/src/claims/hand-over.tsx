'use client';

import { useState, type ReactNode } from 'react';
import { NameForm } from '../forms/name-form';
import { QuickAction } from '../forms/quick-action';
import { command } from '../graphql/command';
import {
  OfferNameDocument,
  RenamePlayerDocument,
  WithdrawNameOfferDocument,
  type ClaimableFragment,
} from '../graphql/generated/graphql';
import { Button } from '../ui/button';
import { CopyLink } from '../ui/copy-link';
import { Dialog } from '../ui/dialog';

interface Props {
  readonly player: ClaimableFragment;
  /** The button's words, for a place where the name is not beside it. */
  readonly label?: string;
}

/** For whoever answers for a name: the link by which its owner claims it, and its spelling. */
export function HandOver({ player, label }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { id: playerId, name, claimCode } = player;
  if (!player.viewerAnswersFor) return null;
  return (
    <>
      <Button size="small" aria-label={label ?? `Hand over the name ${name}`} onClick={() => setOpen(true)}>
        {label ?? 'Hand over'}
      </Button>
      {open && (
        <Dialog title={`Hand over to ${name}`} onClose={() => setOpen(false)}>
          <div className="grid gap-4">
            <p className="text-muted">
              Whoever has the link or the code can take this name’s team places, games and ratings, once and
              for good. Give it to them alone. It lasts 30 days.
            </p>
            {claimCode && (
              <>
                <CopyLink label="Link to claim the name" path={`/claim/${claimCode}`} />
                <p className="text-sm text-muted">
                  Or they can type this code on their account page:
                  <strong className="mt-1 block font-display text-2xl tracking-wider text-ink">
                    {claimCode}
                  </strong>
                </p>
              </>
            )}
            <div className="grid justify-items-start gap-2">
              <QuickAction
                variant={claimCode ? 'quiet' : 'primary'}
                perform={() => command(OfferNameDocument, { playerId })}
              >
                {claimCode ? 'Replace the link and code' : 'Make a link and code'}
              </QuickAction>
              {claimCode && (
                <QuickAction variant="quiet" perform={() => command(WithdrawNameOfferDocument, { playerId })}>
                  Withdraw them
                </QuickAction>
              )}
            </div>
            <div className="border-t pt-4">
              <NameForm
                label="Spelling"
                name={name}
                action="Correct"
                save={(name) => command(RenamePlayerDocument, { playerId, name }).then(() => null)}
              />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
