'use client';

import type { ReactNode } from 'react';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import type { ButtonLook } from '../ui/button-style';
import { Problem } from '../ui/states';

interface Props extends ButtonLook {
  readonly perform: () => Promise<unknown>;
  readonly children: ReactNode;
}

/** A button for something too small to confirm. It does it, and renders the page again. */
export function QuickAction({ perform, children, ...look }: Props): ReactNode {
  const { busy, problem, run, refresh } = useCommand();
  return (
    <>
      <Button {...look} busy={busy} onClick={() => run(() => perform().then(refresh))}>
        {children}
      </Button>
      <Problem className="w-full">{problem}</Problem>
    </>
  );
}
