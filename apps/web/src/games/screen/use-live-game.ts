import type { GameRules } from '@spellkeeper/game';
import { useRouter } from 'next/navigation';
import { useCallback, useEffect, useRef, useState } from 'react';
import { follow, reconnect } from '../../graphql/connection';
import { GameCompanyDocument, GameUpdatesDocument } from '../../graphql/generated/graphql';
import type { CompanyFragment, HappeningFragment } from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { useReceipt } from '../../records/use-receipt';
import type { Testimony } from '../../records/witness';
import { fetchHappenings } from '../happenings';
import type { LoadedGame } from '../load-game';
import { extend, isOver, latestOf, type Moment } from '../moments';
import { viewerOf } from '../naming';

interface Shown {
  readonly moments: readonly Moment[];
  readonly company: CompanyFragment;
}

interface LiveGame extends Shown {
  /** How far the server's clock is ahead of this device's. Null until the server has said. */
  readonly skew: number | null;
  readonly testimony: Testimony;
  /** Shows events, from wherever they came, once each and in order. */
  receive(happenings: readonly HappeningFragment[]): Promise<void>;
  /** Shows the game as far as a receipt's version. Its events are fetched only if the socket has yet to bring them. */
  reach(version: number): Promise<void>;
}

/** Names are kept outside the events, and a board's Moderator can change before a decision. */
function changesCompany({ event, game }: Moment): boolean {
  if (event.type === 'TurnBegan') return game.summary.turn?.kind === 'decision' && !game.summary.table;
  return ['SeatTaken', 'SeatLeft', 'WentToTable', 'ScorerNamed'].includes(event.type);
}

/** Asks who is here. A viewer who has become someone else may read other secrets, so they start again. */
async function withFreshCompany(rules: GameRules, id: string, shown: Shown): Promise<Shown> {
  const company = (await request(GameCompanyDocument, { id })).game ?? shown.company;
  if (viewerOf(company) === viewerOf(shown.company)) return { ...shown, company };
  // The socket still speaks for whoever opened it.
  reconnect();
  return { company, moments: extend(rules, [], await fetchHappenings(request, id, null)) };
}

export function useLiveGame(rules: GameRules, loaded: LoadedGame): LiveGame {
  const { id, company, happenings } = loaded;
  const { testimony, hear } = useReceipt(loaded);
  const [shown, setShown] = useState<Shown>(() => ({ moments: extend(rules, [], happenings), company }));
  const [skew, setSkew] = useState<number | null>(null);
  const latest = useRef(shown);
  const queue = useRef(Promise.resolve());

  const update = useCallback((next: (before: Shown) => Shown | Promise<Shown>) => {
    async function show(): Promise<void> {
      latest.current = await next(latest.current);
      setShown(latest.current);
    }
    // After a failure, a new socket brings the same events again.
    return (queue.current = queue.current.then(show).catch(reconnect));
  }, []);

  const withNews = useCallback(
    (before: Shown, news: readonly HappeningFragment[]) => {
      hear(news);
      const moments = extend(rules, before.moments, news);
      if (moments === before.moments) return before;
      const stale = moments.slice(before.moments.length).some(changesCompany);
      return stale ? withFreshCompany(rules, id, { ...before, moments }) : { ...before, moments };
    },
    [hear, id, rules],
  );

  const receive = useCallback(
    (news: readonly HappeningFragment[]) => update((before) => withNews(before, news)),
    [update, withNews],
  );

  const reach = (version: number): Promise<void> =>
    update(async (before) => {
      const { length } = before.moments;
      return length < version ? withNews(before, await fetchHappenings(request, id, String(length))) : before;
    });

  const over = isOver(latestOf(shown.moments));

  // A finished game is still followed, for its rulings.
  useEffect(() => {
    return follow(
      GameUpdatesDocument,
      // Asking for the last event again gets an answer at once, and with it the server's time.
      () => ({ game: id, after: latest.current.moments.length - 1 }),
      ({ gameUpdates: { now, events } }) => {
        setSkew(Date.parse(now) - Date.now());
        void receive(events);
      },
    );
  }, [id, receive]);

  useEffect(() => {
    if (over) return;
    // The viewer may have signed in or out in another tab.
    const check = (): void => void update((before) => withFreshCompany(rules, id, before));
    addEventListener('focus', check);
    return () => removeEventListener('focus', check);
  }, [id, over, rules, update]);

  const router = useRouter();
  const disagrees = testimony.fault !== null && skew !== null;

  // If the server has gone back to a backup, the page comes with a new `historyKey`, and starts again.
  useEffect(() => {
    if (disagrees) router.refresh();
  }, [disagrees, router]);

  return { ...shown, skew, testimony, receive, reach };
}
