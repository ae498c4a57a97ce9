import { at } from '@spellkeeper/decider';
import clsx from 'clsx';
import type { ReactNode } from 'react';

const SHIELD = 'M2 3.5Q12 .5 22 3.5V14c0 6.5-5.5 10.5-10 12.5C7.5 24.5 2 20.5 2 14z';

/** The darker part of the shield: its right half, its top, its base, two quarters, or a chevron. */
const DIVISIONS = [
  'M12 2q5 0 10 1.5V14c0 6.5-5.5 10.5-10 12.5z',
  'M2 3.5Q12 .5 22 3.5V13H2z',
  'M2 14h20c0 6.5-5.5 10.5-10 12.5C7.5 24.5 2 20.5 2 14z',
  'M12 2q5 0 10 1.5V14H2c0 6.5 5.5 10.5 10 12.5z',
  'M2 3.5Q12 .5 22 3.5L12 20z',
];

interface Bearer {
  readonly name: string;
}

function seedOf({ name }: Bearer): number {
  return [...name].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0) * 137) >>> 0, 7);
}

/** The hue of a team's crest, and of its line in a chart. */
export function hueOf(bearer: Bearer): number {
  return seedOf(bearer) % 360;
}

/** A shield made from a name, so that a team, club or league can be known at a glance. Size it with `[--crest:3rem]`. */
export function Crest({ of, className }: { readonly of: Bearer; readonly className?: string }): ReactNode {
  const hue = hueOf(of);
  const initial = /[\p{L}\p{N}]/u.exec(of.name.replace(/^the\s+/i, ''))?.[0];
  return (
    <span
      aria-hidden
      data-initial={initial}
      className={clsx(
        'relative inline-grid h-[1.16em] w-[1em] shrink-0 place-items-center align-middle text-[length:var(--crest,1.75rem)] leading-none',
        'after:relative after:pb-[0.12em] after:font-display after:text-[0.52em] after:font-bold after:text-white after:uppercase after:content-[attr(data-initial)]',
        className,
      )}
    >
      <svg viewBox="0 0 24 28" className="absolute inset-0 size-full">
        <path d={SHIELD} fill={`oklch(0.52 0.13 ${hue})`} />
        <path d={at(DIVISIONS, (seedOf(of) >>> 9) % DIVISIONS.length)} fill={`oklch(0.38 0.11 ${hue})`} />
        <path d={SHIELD} fill="none" stroke="#c79f48" strokeWidth="1.1" strokeLinejoin="round" />
      </svg>
    </span>
  );
}
