import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../ui/button';

/** Moves the focus to the next action, unless the player is busy elsewhere than the table. */
export function offerFocus(element: HTMLElement | null): void {
  const { activeElement, body } = document;
  if (activeElement === body || element?.closest('.felt')?.contains(activeElement))
    element?.focus({ preventScroll: true });
}

/** The button that begins a turn. Enter presses it as soon as it appears. */
export function TurnButton(props: ComponentProps<typeof Button>): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => offerFocus(button.current), []);
  return <Button ref={button} variant="primary" size="large" {...props} />;
}
