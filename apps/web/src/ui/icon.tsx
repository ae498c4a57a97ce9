import clsx from 'clsx';
import type { ReactNode } from 'react';

const PATHS = {
  tick: 'M5 13l4.5 4.5L19 7',
  cross: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  across: 'M4 12h15M13 6l6 6-6 6',
  down: 'M12 4v15M6 13l6 6 6-6',
  up: 'M12 20V5M6 11l6-6 6 6',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  print: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  warning: 'M12 3l10 17H2zM12 10v4M12 17v.1',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c1-7 15-7 16 0',
  bell: 'M4 17h16c-2-2-2-4-2-7a6 6 0 00-12 0c0 3 0 5-2 7zM10 21h4',
  crown: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  star: 'M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10z',
  reroll: 'M20 12a8 8 0 11-2.5-5.8L20 8.5M20 3.5v5h-5',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
  backspace: 'M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5',
  keyboard: 'M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8',
  scales: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 3 0 006 0zM19 7l-3 7a3 3 0 006 0z',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
};

interface Props {
  readonly name: keyof typeof PATHS;
  readonly className?: string;
}

/** Decoration, sized by the text round it. Whatever it means must also be said in words. */
export function Icon({ name, className }: Props): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={clsx('inline-block size-[1.2em] shrink-0', className)}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
