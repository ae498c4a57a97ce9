'use client';

import { useState, type ReactNode } from 'react';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import type { ButtonLook } from '../ui/button-style';
import { Confirm } from '../ui/dialog';

interface Props extends ButtonLook {
  /** On the button that asks. */
  readonly label: ReactNode;
  readonly question: string;
  /** On the button that goes ahead. */
  readonly action: string;
  readonly danger?: boolean;
  readonly perform: () => Promise<unknown>;
  /** Where to go afterwards. Without it, this page is rendered again. */
  readonly destination?: string;
  /** What will happen. */
  readonly children: ReactNode;
}

/** A button that says what it will do, and does it once that is confirmed. */
export function ConfirmedAction({
  label,
  question,
  action,
  danger,
  perform,
  destination,
  children,
  ...look
}: Props): ReactNode {
  const { busy, problem, run, go, refresh, dismiss } = useCommand();
  const [asking, setAsking] = useState(false);

  function close(): void {
    setAsking(false);
    dismiss();
  }

  async function goAhead(): Promise<void> {
    await perform();
    setAsking(false);
    if (destination) go(destination);
    else refresh();
  }

  return (
    <>
      <Button {...look} busy={busy} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          title={question}
          action={action}
          danger={danger}
          busy={busy}
          problem={problem}
          onConfirm={() => run(goAhead)}
          onClose={close}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
