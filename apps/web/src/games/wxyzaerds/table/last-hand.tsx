import { at } from '@spellkeeper/decider';
import { COBRA, type WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { CobraDie } from '../../../ui/cobra';
import { figure } from '../../../ui/wording';
import { LaidHand } from './laid-hand';

interface Props {
  readonly view: WxyzaerdsView;
  readonly names: readonly string[];
}

const OPENING_ROLLS_SHOWN = 7;

/** The hand that was finished last, and what it did to the pool. */
export function LastHand({ view, names }: Props): ReactNode {
  const entry = view.sheet.at(-1);
  if (!entry) return null;
  const who = entry.seat === view.seat ? 'You' : at(names, entry.seat);
  const scored = entry.formations.length > 0 ? `scored ${figure(entry.points)}` : 'passed';
  const grew = !view.typed && view.pool.length > entry.roll.dice.length;
  return (
    <section key={view.sheet.length} aria-label="The last hand" className="play-area panel animate-rise">
      <p className="flex items-center justify-between gap-2 font-semibold">
        <span className="flex min-w-0 gap-1 whitespace-nowrap">
          <span className="truncate">{who}</span> {entry.timedOut ? 'ran out of time' : scored}
        </span>
        <span className="flex shrink-0 items-center gap-1.5 text-xs font-normal text-muted">
          <span aria-hidden className="max-sm:hidden">
            {COBRA[entry.roll.cobra].name}
          </span>
          <CobraDie face={entry.roll.cobra} className="[--die:1.6rem]" />
        </span>
      </p>
      <LaidHand submission={entry} roll={entry.roll} ruled={entry.ruled} options={view.options} />
      {grew && (
        <p className="text-sm font-medium text-gold">Wizardry! The pool grows to {view.pool.length} dice.</p>
      )}
    </section>
  );
}

/** The Cobra's rolls that chose who starts. A long search shows only its end. */
export function OpeningRolls({ view: { openingRolls, starter, seat }, names }: Props): ReactNode {
  if (openingRolls.length === 0) return null;
  const skipped = Math.max(0, openingRolls.length - OPENING_ROLLS_SHOWN);
  return (
    <section
      aria-label="The opening rolls"
      className="play-area panel justify-items-center gap-2 text-center text-sm"
    >
      <p className="flex items-center gap-1 [--die:1.75rem] *:last:[--die:2.75rem]">
        {skipped > 0 && <span className="text-xs text-muted">{skipped} more…</span>}
        {openingRolls.slice(skipped).map((face, place) => (
          <CobraDie key={place} face={face} className="tumble" />
        ))}
      </p>
      <p className="max-w-full">
        {starter === seat ? 'You were' : `${at(names, starter)} was`} first to roll Providence, and{' '}
        {starter === seat ? 'start' : 'starts'}.
      </p>
    </section>
  );
}
