import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Ledger } from '@spellkeeper/ledger';

const EVENTS_BETWEEN_LOOKS = 20;
// V8 collects by itself at 0.8, and the events between two looks fill about 0.1.
const FULL_ENOUGH = 0.65;

export function youngShareUsed(): number {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  return young ? young.space_used_size / (young.space_used_size + young.space_available_size) : 0;
}

/**
 * Collects young garbage just after a command has been answered, if no other is waiting. Left to itself, V8 does so
 * when the space fills, which is always in the middle of a move, and takes twice as long as the move.
 */
export function collectInLulls(ledger: Pick<Ledger, 'feed' | 'waiting'>): void {
  setFlagsFromString('--expose-gc');
  const collect: NodeJS.GCFunction = runInNewContext('gc');
  const look = (): void => {
    if (ledger.waiting === 0 && youngShareUsed() > FULL_ENOUGH) collect({ type: 'minor' });
  };
  ledger.feed.listen(null, ({ position }) => {
    // A timer, so that whoever has just been sent the news gets the processor first.
    if (position % EVENTS_BETWEEN_LOOKS === 0) setTimeout(look, 2);
  });
}
