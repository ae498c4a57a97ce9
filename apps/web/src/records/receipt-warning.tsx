import type { ReactNode } from 'react';
import { Disclosure } from '../ui/disclosure';
import { Icon } from '../ui/icon';
import { Hashes } from './hashes';
import type { Testimony } from './witness';

/** Nothing, unless the server has contradicted itself. */
export function ReceiptWarning({ fault, receipt }: Testimony): ReactNode {
  if (!fault) return null;
  return (
    <div className="mx-auto w-full max-w-6xl px-4 pt-4">
      <section role="alert" className="grid gap-2 rounded-2xl border-2 border-bad bg-surface p-4">
        <h2 className="flex items-center gap-2 text-xl text-bad">
          <Icon name="warning" /> This game’s history has changed
        </h2>
        <p className="font-medium">{fault.message}</p>
        <p className="text-sm text-muted">
          A game’s history should only ever grow. The server may have been put back to an older copy, or
          someone may have altered it. Tell the organiser, or whoever runs this site, before you rely on the
          result.
        </p>
        {receipt && (
          <Disclosure title="Your receipt" summary="Keep a copy, as evidence of what you saw">
            <Hashes
              of={{
                Seal: receipt.commitment,
                'Your random value': receipt.value,
                [`Hash of event ${receipt.latest.version}`]: receipt.latest.hash,
              }}
            />
          </Disclosure>
        )}
      </section>
    </div>
  );
}
