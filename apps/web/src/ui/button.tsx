'use client';

import Link from 'next/link';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { buttonStyle, type ButtonLook } from './button-style';

interface Props extends ButtonLook, Omit<ComponentProps<'button'>, 'className'> {
  /** Give this to any button that sends a command. It stays in focus while it waits, and ignores a double click. */
  readonly busy?: boolean;
}

export function Button({ variant, size, className, busy, onClick, ...button }: Props): ReactNode {
  function click(event: MouseEvent<HTMLButtonElement>): void {
    // A quick answer can put the next step's button under the second click.
    const repeated = busy !== undefined && event.detail > 1;
    if (busy || repeated) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      className={buttonStyle({ variant, size, className })}
      onClick={click}
      {...button}
    />
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...link
}: ButtonLook & ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} className={buttonStyle({ variant, size, className })} {...link} />;
}
