import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Confirm } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { count } from '../ui/wording';
import type { Delivery } from './use-sheet';

function stateOf({ waiting, refusal, unreachable, stored, opensOffline }: Delivery, over: boolean): string {
  const entries = count(waiting.length, 'entry', 'entries');
  if (refusal !== null) return `${entries} not sent`;
  if (waiting.length === 0) return opensOffline ? 'All sent. Works with no network.' : 'All sent.';
  if (!unreachable) return 'Sending…';
  if (over) return 'No network: the result has not been sent. Keep this page open until it has gone.';
  const care = stored && opensOffline ? 'Keep scoring.' : 'Keep scoring, and do not reload.';
  return `No network: ${entries} kept on this phone. ${care}`;
}

interface StateProps {
  readonly delivery: Delivery;
  /** Whether the sheet has been handed in, on this device at least. */
  readonly over: boolean;
}

/** One line on whether the server has everything. Entries are sent only while the page is open, so it asks before closing. */
export function DeliveryState({ delivery, over }: StateProps): ReactNode {
  const behind = delivery.waiting.length > 0;

  // Entries that were refused go nowhere by staying, and a scorer reloads to take over.
  const atRisk = behind && (delivery.refusal === null || !delivery.stored);

  useEffect(() => {
    if (!atRisk) return;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [atRisk]);

  const troubled = delivery.unreachable || delivery.refusal !== null;
  return (
    <p
      aria-live={troubled ? 'polite' : undefined}
      className={`flex items-start gap-1.5 px-1 text-sm ${troubled ? 'font-semibold' : 'text-muted'}`}
    >
      <Icon name={troubled ? 'warning' : behind ? 'reroll' : 'tick'} className="mt-0.5" />
      {stateOf(delivery, over)}
    </p>
  );
}

interface RefusedProps {
  readonly delivery: Delivery;
  /** Whether this device could send them now. */
  readonly scores: boolean;
}

/** Nothing that was typed goes until the scorer says so. */
export function RefusedEntries({ delivery: { waiting, refusal, resend }, scores }: RefusedProps): ReactNode {
  const [discarding, setDiscarding] = useState(false);
  return (
    <Card title="Entries that were not sent" className="grid gap-3 *:first:mb-0">
      <Problem>{refusal}</Problem>
      <p className="text-sm text-muted">
        They are safe on this phone. Compare them with the scoresheet below, since someone else may have typed
        them too.
      </p>
      <ol className="list-decimal pl-6">
        {waiting.map(({ commandId, words }) => (
          <li key={commandId}>{words}</li>
        ))}
      </ol>
      <div className="flex flex-wrap gap-2">
        {scores && (
          <Button variant="primary" onClick={() => resend(waiting)}>
            Add them to the sheet
          </Button>
        )}
        {scores && waiting.length > 1 && (
          <Button onClick={() => resend(waiting.slice(1))}>Add all but the first</Button>
        )}
        <Button variant="danger" onClick={() => setDiscarding(true)}>
          Discard them
        </Button>
      </div>
      {discarding && (
        <Confirm
          title="Discard these entries?"
          action="Yes, discard them"
          danger
          onConfirm={() => resend([])}
          onClose={() => setDiscarding(false)}
        >
          No other device has them.
        </Confirm>
      )}
    </Card>
  );
}
