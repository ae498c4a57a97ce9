'use client';

import type { FormEvent, ReactNode } from 'react';

/** What was typed into the field of that name. */
export type Typed = (name: string) => string;

interface Props {
  readonly onSubmit: (typed: Typed, form: HTMLFormElement) => void;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Form({ onSubmit, className = 'grid gap-4', children }: Props): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    onSubmit((name) => String(fields.get(name) ?? ''), event.currentTarget);
  }
  // This method sends nothing, so a form submitted before its script has loaded cannot put a password in the address.
  return (
    <form method="dialog" onSubmit={submit} className={className}>
      {children}
    </form>
  );
}
