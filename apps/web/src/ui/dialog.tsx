'use client';

import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './button';
import { Icon } from './icon';
import { Problem } from './states';

interface DialogProps {
  readonly title: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="m-auto w-[min(28rem,100vw-1.5rem)] max-w-none animate-rise rounded-2xl border bg-surface p-5 text-left text-ink shadow-2xl backdrop:bg-black/60"
    >
      <h2 id={titleId} className="mb-3 pr-9 text-2xl">
        {title}
      </h2>
      {children}
      <Button
        variant="quiet"
        size="icon"
        aria-label="Close"
        className="absolute top-3 right-2"
        onClick={onClose}
      >
        <Icon name="cross" />
      </Button>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The words on the button that goes ahead. */
  readonly action: string;
  readonly danger?: boolean;
  readonly busy?: boolean;
  readonly problem?: string | null;
  readonly onConfirm: () => void;
}

/** Says what an action will do, before it is done. */
export function Confirm({
  action,
  danger,
  busy,
  problem,
  onConfirm,
  children,
  ...dialog
}: ConfirmProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <div className="mb-4 text-muted">{children}</div>
      <Problem className="mb-4">{problem}</Problem>
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={dialog.onClose}>Go back</Button>
        <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
