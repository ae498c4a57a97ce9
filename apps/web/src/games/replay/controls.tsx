import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Timeline } from './timeline';

const PLAYING_STEP_MS = 1400;
const FORM_PARTS = 'input:not([type=range]), textarea, select, dialog';

interface Props {
  readonly step: number;
  readonly last: number;
  /** The steps that a skip stops at, in order. */
  readonly landmarks: readonly number[];
  /** What a skip passes over. */
  readonly landmarkName: string;
  readonly goTo: (step: number) => void;
  /** Marks for the timeline. */
  readonly children: ReactNode;
}

export function Controls({ step, last, landmarks, landmarkName, goTo, children }: Props): ReactNode {
  const [started, setStarted] = useState(false);
  const playing = started && step < last;
  const earlier = landmarks.findLast((landmark) => landmark < step) ?? 1;
  const later = landmarks.find((landmark) => landmark > step) ?? last;

  function jump(to: number): void {
    setStarted(false);
    goTo(to);
  }

  function togglePlaying(): void {
    if (step === last) goTo(1);
    setStarted(!playing);
  }

  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // A form on the page needs these keys for itself.
    if (event.target instanceof Element && event.target.closest(FORM_PARTS)) return;
    const to = {
      ArrowLeft: event.shiftKey ? earlier : step - 1,
      ArrowRight: event.shiftKey ? later : step + 1,
      Home: 1,
      End: last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    jump(to);
  });

  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => goTo(step + 1), PLAYING_STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, goTo]);

  const button = (
    icon: 'first' | 'previous' | 'next' | 'last',
    label: string,
    keys: string,
    to: number,
  ): ReactNode => (
    <Button
      className="flex-1"
      aria-label={label}
      title={`${label} (${keys})`}
      aria-disabled={to === step || to < 1 || to > last}
      onClick={() => jump(to)}
    >
      <Icon name={icon} />
    </Button>
  );

  return (
    <div className="grid items-end gap-x-4 gap-y-1 sm:grid-cols-[auto_1fr]">
      <div className="flex gap-1.5">
        {button('first', `Previous ${landmarkName}`, 'Shift and ←', earlier)}
        {button('previous', 'Previous step', '←', step - 1)}
        <Button
          variant="primary"
          className="flex-1"
          aria-label={playing ? 'Pause' : 'Play'}
          onClick={togglePlaying}
        >
          <Icon name={playing ? 'pause' : 'play'} className="fill-current" />
        </Button>
        {button('next', 'Next step', '→', step + 1)}
        {button('last', `Next ${landmarkName}`, 'Shift and →', later)}
      </div>
      <Timeline {...{ step, last, landmarks }} goTo={jump}>
        {children}
      </Timeline>
    </div>
  );
}
