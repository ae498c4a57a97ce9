import { bestFor, type Best, type HandToSolve } from '@spellkeeper/solver';
import { breathe } from '../threads/breathe';
import { giveWay, type RightOfWay } from '../threads/right-of-way';
import { receiveLists, type SharedLists } from '../threads/shared-lists';

export interface Search {
  readonly hand: HandToSolve;
  readonly lists: SharedLists;
  /** A count of steps gives the same answer on any machine. */
  readonly steps?: number;
  readonly searchMs?: number;
  readonly givesWayTo?: RightOfWay;
}

/** Runs in a thread. */
export function findBest({ hand, lists, steps, searchMs = Infinity, givesWayTo }: Search): Best {
  let deadline: number | undefined;
  function isTimeUp(): boolean {
    if (givesWayTo) giveWay(givesWayTo);
    breathe();
    // Counted from the first look at the clock, so that indexing a list takes nothing from the search.
    return performance.now() > (deadline ??= performance.now() + searchMs);
  }
  return bestFor(hand, receiveLists(lists), { steps, isTimeUp });
}
