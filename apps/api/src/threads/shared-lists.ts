import type { WordLists } from '@spellkeeper/game';
import { wordListFromText, type WordList } from '@spellkeeper/lexicon';
import { LRUCache } from 'lru-cache';

/** A word list in memory that every thread can read, so sending it copies nothing. */
interface SharedList {
  readonly hash: string;
  readonly bytes: SharedArrayBuffer;
}

export type SharedLists = Readonly<Record<string, SharedList>>;

const shared = new WeakMap<WordList, SharedList>();
// The same list gives the same object each time, and so keeps whatever index was built for it.
const received = new LRUCache<string, WordList>({
  max: 200,
  maxSize: 30_000_000,
  sizeCalculation: ({ text }) => text.length + 1,
});

function share(list: WordList): SharedList {
  const known = shared.get(list);
  if (known) return known;
  const fresh = { hash: list.hash, bytes: new SharedArrayBuffer(Buffer.byteLength(list.text)) };
  Buffer.from(fresh.bytes).write(list.text);
  shared.set(list, fresh);
  return fresh;
}

function receive({ hash, bytes }: SharedList): WordList {
  const list = received.get(hash) ?? wordListFromText(Buffer.from(bytes).toString(), hash);
  received.set(hash, list);
  return list;
}

/** For a task's input. */
export function shareLists(lists: WordLists): SharedLists {
  return Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, share(list)]));
}

/** Within the task. */
export function receiveLists(lists: SharedLists): WordLists {
  return Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, receive(list)]));
}
