import type { GameSummary } from '@spellkeeper/game';
import clsx from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../../ui/icon';

const HURRY_MS = 10_000;

function clockFace(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

interface CountdownProps {
  readonly deadline: number;
  readonly skew: number | null;
}

function Countdown({ deadline, skew }: CountdownProps): ReactNode {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const left = skew === null ? null : deadline - skew - now;
  const hurry = left !== null && left <= HURRY_MS;
  return (
    <span
      role="timer"
      className={clsx(
        'flex shrink-0 items-center gap-1 rounded-md px-1.5 text-sm font-bold text-on-accent',
        hurry ? 'bg-bad' : 'bg-accent',
      )}
    >
      <Icon name={hurry ? 'warning' : 'clock'} className="text-[0.7em]" />
      {left === null ? '–:––' : clockFace(left)}
      <span role="alert" className="sr-only">
        {hurry && 'Ten seconds left'}
      </span>
    </span>
  );
}

interface Props {
  readonly summary: GameSummary;
  readonly skew: number | null;
}

export function SeatClock({
  summary: { turn, timeLeft, clock },
  seat,
  skew,
}: Props & { seat: number }): ReactNode {
  const left = timeLeft[seat];
  if (!turn || left === undefined) return null;
  if (turn.kind === 'play' && turn.deadline !== null && turn.seats.includes(seat))
    return <Countdown deadline={turn.deadline} skew={skew} />;
  return (
    clock?.per === 'game' && (
      <span className="shrink-0 text-sm font-semibold tabular-nums">{clockFace(left)}</span>
    )
  );
}

/** The time left for a decision, during which the players' clocks stand still. */
export function DecisionClock({ summary: { turn }, skew }: Props): ReactNode {
  if (turn?.kind !== 'decision' || turn.deadline === null) return null;
  return (
    <p className="flex shrink-0 items-center justify-center gap-2 pb-1 text-sm text-muted">
      Time left <Countdown deadline={turn.deadline} skew={skew} />
    </p>
  );
}
