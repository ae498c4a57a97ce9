import { useCallback, useEffect, useRef, useState } from 'react';
import type { LoadedGame } from '../games/load-game';
import { isInterrupted, watchConnection } from '../graphql/connection';
import type { HappeningFragment } from '../graphql/generated/graphql';
import { Witness, type Testimony } from './witness';

interface Watch {
  readonly testimony: Testimony;
  /** Give it every event that reaches the page later, repeats included. */
  hear(happenings: readonly HappeningFragment[]): void;
}

/** Checks a game's history against this browser's receipt, and keeps the receipt up to date. */
export function useReceipt({ id, company, happenings }: LoadedGame): Watch {
  const [testimony, setTestimony] = useState<Testimony>({ fault: null, receipt: null });
  const witness = useRef<Witness | null>(null);
  const plays = useRef(company.viewer.seat !== null);

  useEffect(() => {
    const own = (witness.current = new Witness(id, plays.current, setTestimony));
    // A server that was away may have come back with an older copy of its data.
    let wasAway = false;
    return watchConnection(() => {
      if (wasAway && !isInterrupted()) askAgain(own);
      wasAway = isInterrupted();
    });
  }, [id]);

  useEffect(() => {
    witness.current?.hear(happenings);
    if (witness.current?.isBehind()) askAgain(witness.current);
  }, [happenings]);

  return { testimony, hear: useCallback((news) => witness.current?.hear(news), []) };
}

function askAgain(witness: Witness): void {
  // No answer proves nothing, and the page already says when the server cannot be reached.
  witness.askAgain().catch(() => undefined);
}
