import clsx from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  plain: 'bg-sunken text-muted',
  accent: 'bg-accent/12 text-accent',
  gold: 'bg-gold/12 text-gold',
  good: 'bg-good/12 text-good',
  bad: 'bg-bad/10 text-bad',
};

export type Tone = keyof typeof TONES;

interface Props {
  readonly tone?: Tone;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Badge({ tone = 'plain', className, children }: Props): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 align-middle font-sans text-xs font-semibold tracking-normal whitespace-nowrap',
        TONES[tone],
        className,
      )}
    >
      {children}
    </span>
  );
}
