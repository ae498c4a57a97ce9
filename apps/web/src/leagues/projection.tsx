'use client';

import { useLayoutEffect, useRef, type ReactNode } from 'react';
import './projection.css';

const DESKTOP_WIDTH = 1024;
const SMALLEST_TYPE = 9;
/** The screen is at least this many lines of type wide, which the two columns need. */
const LEAST_WIDTH_IN_TYPE = 60;

/** Sets the largest type at which everything fits the screen: nobody scrolls a projector. */
function fitToScreen(content: HTMLElement): void {
  const { style } = document.documentElement;
  style.fontSize = '';
  if (innerWidth < DESKTOP_WIDTH) return;
  for (let size = Math.floor(innerWidth / LEAST_WIDTH_IN_TYPE); size >= SMALLEST_TYPE; size--) {
    style.fontSize = `${size}px`;
    if (content.offsetHeight <= innerHeight) return;
  }
}

/** The whole screen as the cloth, to be read from across a room. */
export function Projection({ children }: { readonly children: ReactNode }): ReactNode {
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const fit = (): void => void (content.current && fitToScreen(content.current));
    fit();
    void document.fonts.ready.then(fit);
    addEventListener('resize', fit);
    return () => {
      removeEventListener('resize', fit);
      document.documentElement.style.fontSize = '';
    };
  }, [children]);

  return (
    <div data-projection className="felt min-h-dvh">
      <div ref={content} className="grid grid-cols-1 gap-5 p-4 lg:px-8 lg:py-6">
        {children}
      </div>
    </div>
  );
}
