import type { TableEntry, WordLists } from '@spellkeeper/game';
import { nanoid } from 'nanoid';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useKind } from '../games/kind-context';
import type { LoadedGame } from '../games/load-game';
import { extend, happeningOf, isOver, latestOf, type Moment } from '../games/moments';
import { seatNames } from '../games/naming';
import { useLiveGame } from '../games/screen/use-live-game';
import { useWordLists } from '../games/use-word-lists';
import type { CompanyFragment } from '../graphql/generated/graphql';
import { foresee, withQueue } from './foresee';
import { describeEntry } from './latest-entry';
import { forkOf, hearing, resending, unsent, type Queued } from './outbox';
import { OutboxStore } from './outbox-store';
import { useOfflineCopy } from './use-offline-copy';
import { useSending } from './use-sending';

const NO_LISTS = {};

/** How far the scorer's entries have got. */
export interface Delivery {
  readonly waiting: readonly Queued[];
  readonly refusal: string | null;
  readonly unreachable: boolean;
  /** Whether waiting entries would outlast the page. */
  readonly stored: boolean;
  /** Whether the page would open again with no network. */
  readonly opensOffline: boolean;
  /** After a refusal: puts these after what the server has, and drops the rest. */
  resend(entries: readonly Queued[]): void;
}

export interface Sheet {
  /** The server's, and then those that the waiting entries will make. */
  readonly moments: readonly Moment[];
  readonly company: CompanyFragment;
  /** Null until they have come. */
  readonly wordLists: WordLists | null;
  readonly delivery: Delivery;
  /** Takes all of them or none, and gives a refusal's sentence. */
  enter(...entries: TableEntry[]): string | null;
}

/** A game as its scorer's device has it, with or without a network. `sheet` is its board's id, or a friendly's own. */
export function useSheet(sheet: string, loaded: LoadedGame): Sheet {
  const kind = useKind();
  const { rules } = kind;
  const { id } = loaded;
  const live = useLiveGame(rules, loaded);
  const { company } = live;
  const [store] = useState(() => new OutboxStore(sheet, id));
  const outbox = useSyncExternalStore(store.watch, store.read);
  const unreachable = useSending(store, outbox, live.receive);

  const heard = useMemo(
    () => extend(rules, live.moments.slice(0, forkOf(live.moments, outbox.heard)), outbox.heard),
    [rules, live.moments, outbox.heard],
  );
  const { created, summary } = latestOf(heard).game;
  const hashes = kind.scoresByLists ? created.wordLists : NO_LISTS;
  const wordLists = useWordLists(hashes, id);
  const scoring = company.viewer.scores && !isOver(latestOf(heard));
  const opensOffline = useOfflineCopy(sheet, scoring, hashes, id);

  useEffect(() => {
    store.change((before) => {
      const after = hearing(before, live.moments.map(happeningOf));
      return scoring || after.queue.length > 0 ? after : { ...after, heard: [], delivered: [] };
    });
  }, [store, live.moments, scoring]);

  const moments = useMemo(
    () =>
      wordLists && outbox.refusal === null ? withQueue({ id, kind }, heard, outbox.queue, wordLists) : heard,
    [id, kind, heard, outbox, wordLists],
  );

  function enter(...entries: TableEntry[]): string | null {
    if (!wordLists) return 'The word lists have not come yet.';
    const queued: Queued[] = [];
    let before = moments;
    for (const entry of entries) {
      const typed = { commandId: nanoid(), step: latestOf(before).game.summary.table?.step ?? 0, entry };
      const after = foresee({ id, kind }, before, typed, wordLists);
      if (!after.ok) return after.refusal.message;
      const made = after.value.slice(before.length);
      const words =
        entry.type === 'HandIn' ? 'The sheet was handed in.' : describeEntry(kind, made, seatNames(company));
      queued.push({ ...typed, words });
      before = after.value;
    }
    store.change((now) => ({ ...now, queue: [...now.queue, ...queued] }));
    return null;
  }

  const delivery: Delivery = {
    waiting: unsent(outbox),
    refusal: outbox.refusal,
    unreachable,
    stored: store.lasting,
    opensOffline,
    resend: (entries) => store.change((now) => resending(now, entries, summary.table?.step ?? 0)),
  };
  return { moments, company, wordLists, delivery, enter };
}
