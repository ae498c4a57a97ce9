import type { GameEvent } from '../events';

/** A game's steps from its start, without the entries that a scorer has undone. */
export function standing<Step extends { readonly event: GameEvent }>(steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  const starts: number[] = [];
  for (const step of steps) {
    if (step.event.type === 'EntryMade') starts.push(kept.length);
    if (step.event.type === 'EntryUndone') kept.length = starts.pop() ?? kept.length;
    else kept.push(step);
  }
  return kept;
}
