import { at } from '@spellkeeper/decider';
import type { TableEntry } from '@spellkeeper/game';
import type { Happening } from '../games/moments';

/** An entry that is not yet known to be on the server's sheet. */
export interface Queued {
  /** Chosen as it is typed, so that however often it is sent, it is made once. */
  readonly commandId: string;
  readonly step: number;
  readonly entry: TableEntry;
  /** What it says, for when it has to be shown without the sheet that it was meant for. */
  readonly words: string;
  /** The game's version that the server's answer gave. */
  readonly acceptedAt?: number;
}

/** What a scorer's device keeps of one game through a reload. */
export interface Outbox {
  readonly game: string;
  /** The server's events so far, since a page that opens with no network is an old one. */
  readonly heard: readonly Happening[];
  readonly queue: readonly Queued[];
  /** Entries that have left the queue, in case the server goes back to a backup that lacks them. */
  readonly delivered: readonly Queued[];
  /** Why the server would not take the first entry. Nothing more is sent until the scorer has decided. */
  readonly refusal: string | null;
}

const NEW_GAME = 'This board has been given a new game since those entries were typed.';
const RESTORED = 'The server has gone back to a backup, which does not have these entries.';

/** What was kept for a board may be of an earlier game on it. */
export function outboxFor(game: string, kept: Outbox | null): Outbox {
  if (kept?.game === game) return kept;
  const queue = kept ? unsent(kept) : [];
  return { game, heard: [], queue, delivered: [], refusal: queue.length > 0 ? NEW_GAME : null };
}

export function unsent({ queue }: Outbox): Queued[] {
  return queue.filter(({ acceptedAt }) => acceptedAt === undefined);
}

export function accepted(outbox: Outbox, commandId: string, acceptedAt: number): Outbox {
  const queue = outbox.queue.map((queued) =>
    queued.commandId === commandId ? { ...queued, acceptedAt } : queued,
  );
  return hearing({ ...outbox, queue }, outbox.heard);
}

/** A refusal of something that has meanwhile left the queue is no longer of interest. */
export function refused(outbox: Outbox, commandId: string, refusal: string): Outbox {
  return unsent(outbox)[0]?.commandId === commandId ? { ...outbox, refusal } : outbox;
}

type Told = readonly Pick<Happening, 'commandId'>[];

/** The place of the first event on which two histories of a game differ, as they do across a restored backup. */
export function forkOf(one: Told, other: Told): number | undefined {
  const place = one.slice(0, other.length).findIndex(({ commandId }, n) => commandId !== other[n]?.commandId);
  return place === -1 ? undefined : place;
}

/** Follows the restored history, and holds for the scorer whatever this device typed that it lacks. */
function startingAgain(outbox: Outbox, heard: readonly Happening[]): Outbox {
  const made = new Set(heard.map(({ commandId }) => commandId));
  const typed = [...outbox.delivered, ...outbox.queue];
  const queue = typed
    .filter(({ commandId }) => !made.has(commandId))
    .map(({ commandId, step, entry, words }) => ({ commandId, step, entry, words }));
  const delivered = typed.filter(({ commandId }) => made.has(commandId));
  return { ...outbox, heard, queue, delivered, refusal: queue.length > 0 ? RESTORED : null };
}

/** An entry leaves the queue only in exchange for its events, which may come though its answer was lost. */
export function hearing(outbox: Outbox, events: readonly Happening[]): Outbox {
  const fork = forkOf(events, outbox.heard);
  // A restore adds an event to each game in progress, so its history is the one whose next event is the later.
  if (fork !== undefined)
    return at(events, fork).at > at(outbox.heard, fork).at ? startingAgain(outbox, events) : outbox;

  const heard = events.length > outbox.heard.length ? events : outbox.heard;
  const made = new Set(heard.map(({ commandId }) => commandId));
  const queue = outbox.queue.filter(
    ({ commandId, acceptedAt = Infinity }) => !made.has(commandId) && acceptedAt > heard.length,
  );
  const delivered = [...outbox.delivered, ...outbox.queue.filter((queued) => !queue.includes(queued))];
  const sameFirst = unsent({ ...outbox, queue })[0] === unsent(outbox)[0];
  return { ...outbox, heard, queue, delivered, refusal: sameFirst ? outbox.refusal : null };
}

/** Puts these entries after whatever the sheet has at `step`, to be tried again. */
export function resending(outbox: Outbox, entries: readonly Queued[], step: number): Outbox {
  let next = step;
  const queue = entries.map((queued) => ({
    ...queued,
    step: ['Move', 'Resign', 'Scores', 'Undo'].includes(queued.entry.type) ? next++ : next,
  }));
  return { ...outbox, queue, refusal: null };
}
