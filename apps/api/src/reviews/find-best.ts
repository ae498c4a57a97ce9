import { bestFor, type Best, type HandToSolve } from '@spellkeeper/solver';
import { receiveLists, type SharedLists } from '../threads/shared-lists';

interface Search {
  readonly hand: HandToSolve;
  readonly lists: SharedLists;
  /** A count of steps gives the same answer on any machine. */
  readonly steps?: number;
  readonly searchMs?: number;
}

/** Runs in a thread. */
export function findBest({ hand, lists, steps, searchMs = Infinity }: Search): Best {
  let deadline: number | undefined;
  // Counted from the first look at the clock, so that indexing a list takes nothing from the search.
  const isTimeUp = (): boolean => performance.now() > (deadline ??= performance.now() + searchMs);
  return bestFor(hand, receiveLists(lists), { steps, isTimeUp });
}
