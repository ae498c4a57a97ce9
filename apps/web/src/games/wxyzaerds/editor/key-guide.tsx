import type { ReactNode } from 'react';

const KEYS = [
  ['Arrows', 'move and turn'],
  ['Space', 'separate word'],
  ['Esc', 'clear'],
  ['Enter', 'play'],
];

/** For those who have a keyboard. */
export function KeyGuide(): ReactNode {
  return (
    <p className="hidden flex-wrap justify-center gap-x-4 gap-y-1 pt-1 text-xs text-muted sm:pointer-fine:flex">
      {KEYS.map(([key, effect]) => (
        <span key={key}>
          <kbd className="rounded border px-1 font-sans font-semibold">{key}</kbd> {effect}
        </span>
      ))}
    </p>
  );
}
