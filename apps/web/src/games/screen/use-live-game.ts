import { useCallback, useEffect, useRef, useState } from 'react';
import { follow, reconnect } from '../../graphql/connection';
import { GameCompanyDocument, GameUpdatesDocument } from '../../graphql/generated/graphql';
import type { CompanyFragment, HappeningFragment } from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { RULEBOOKS } from '../game-kinds';
import type { LoadedGame } from '../load-game';
import { extend, latestOf, type Moment } from '../moments';

interface LiveGame {
  readonly moments: readonly Moment[];
  readonly company: CompanyFragment;
  /** How far the server's clock is ahead of this device's. Null until the server has said. */
  readonly skew: number | null;
  /** Shows events, from wherever they came, once each and in order. */
  receive(happenings: readonly HappeningFragment[]): Promise<void>;
}

/** Names are kept outside the events, and a board's Moderator can change before a decision. */
function changesCompany({ event, game }: Moment): boolean {
  return event.type === 'SeatTaken' || (event.type === 'TurnBegan' && game.summary.turn?.kind === 'decision');
}

export function useLiveGame({ id, company, happenings }: LoadedGame): LiveGame {
  const [shown, setShown] = useState(() => ({ moments: extend(RULEBOOKS, [], happenings), company }));
  const [skew, setSkew] = useState<number | null>(null);
  const latest = useRef(shown);
  const queue = useRef(Promise.resolve());

  const receive = useCallback(
    (news: readonly HappeningFragment[]) => {
      async function show(): Promise<void> {
        const before = latest.current;
        const moments = extend(RULEBOOKS, before.moments, news);
        if (moments === before.moments) return;
        const stale = moments.slice(before.moments.length).some(changesCompany);
        const fresh = stale ? (await request(GameCompanyDocument, { id })).game : null;
        latest.current = { moments, company: fresh ?? before.company };
        setShown(latest.current);
      }
      // After a failure, a new socket brings the same events again.
      return (queue.current = queue.current.then(show).catch(reconnect));
    },
    [id],
  );

  const { status } = latestOf(shown.moments).game.summary;
  const over = status === 'finished' || status === 'cancelled';

  useEffect(() => {
    if (over) return;
    return follow(
      GameUpdatesDocument,
      // Asking for the last event again gets an answer at once, and with it the server's time.
      () => ({ game: id, after: latest.current.moments.length - 1 }),
      ({ gameUpdates: { now, events } }) => {
        setSkew(Date.parse(now) - Date.now());
        void receive(events);
      },
    );
  }, [id, over, receive]);

  return { ...shown, skew, receive };
}
