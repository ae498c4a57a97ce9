import clsx from 'clsx';
import { use, type CSSProperties, type ReactNode } from 'react';
import { Icon } from '../../ui/icon';
import { GoToStep } from '../step-link';

const LOOKS = {
  dispute: { icon: 'flag', colours: 'border-bad text-bad' },
  ruling: { icon: 'scales', colours: 'border-accent text-accent' },
} as const;

/** Where the slider's thumb stands at a step. */
const AT_STEP = 'absolute left-[calc((var(--step)-1)/max(1,var(--last)-1)*100%)] -translate-x-1/2';

interface Props {
  readonly step: number;
  readonly last: number;
  /** The steps that end a hand or round. */
  readonly landmarks: readonly number[];
  readonly goTo: (step: number) => void;
  /** `TimelineMark`s. */
  readonly children: ReactNode;
}

/** A slider through a game's events, notched at each hand or round, under its disputes and rulings. */
export function Timeline({ step, last, landmarks, goTo, children }: Props): ReactNode {
  return (
    <div style={{ '--last': last } as CSSProperties}>
      <div aria-hidden data-marks className="relative mx-2 -mb-2 h-7 empty:hidden">
        {children}
      </div>
      <input
        type="range"
        aria-label="Step"
        className="block h-8 w-full"
        min={1}
        max={last}
        value={step}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <div aria-hidden className="pointer-events-none relative mx-2 -mt-1.5 h-1.5">
        {landmarks.map((landmark) => (
          <span
            key={landmark}
            className={clsx(AT_STEP, 'h-full w-px bg-edge')}
            style={{ '--step': landmark } as CSSProperties}
          />
        ))}
      </div>
    </div>
  );
}

interface MarkProps {
  readonly kind: keyof typeof LOOKS;
  readonly step: number;
  readonly label: string;
}

/** A short cut for the pointer. Marks may overlap, so the page must also list what they stand for. */
export function TimelineMark({ kind, step, label }: MarkProps): ReactNode {
  const goTo = use(GoToStep);
  const { icon, colours } = LOOKS[kind];
  return (
    <span
      title={label}
      onClick={() => goTo?.(step)}
      style={{ '--step': step } as CSSProperties}
      className={clsx(
        AT_STEP,
        colours,
        'grid size-6 cursor-pointer place-items-center rounded-full border bg-surface text-xs hover:z-1',
        // A dispute and its ruling are often at the same step.
        kind === 'dispute' && '-ml-3',
      )}
    >
      <Icon name={icon} />
    </span>
  );
}
