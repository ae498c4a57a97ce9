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
  /** Why the server would not take the first entry. Nothing more is sent until the scorer has decided. */
  readonly refusal: string | null;
}

const NEW_GAME = 'This board has been given a new game since those entries were typed.';

/** What was kept for a board may be of an earlier game on it. */
export function outboxFor(game: string, kept: Outbox | null): Outbox {
  if (kept?.game === game) return kept;
  const queue = kept ? unsent(kept) : [];
  return { game, heard: [], queue, refusal: queue.length > 0 ? NEW_GAME : null };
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

/** An entry leaves the queue only in exchange for its events, which may come though its answer was lost. */
export function hearing(outbox: Outbox, events: readonly Happening[]): Outbox {
  const heard = events.length > outbox.heard.length ? events : outbox.heard;
  const made = new Set(heard.map(({ commandId }) => commandId));
  const queue = outbox.queue.filter(
    ({ commandId, acceptedAt = Infinity }) => !made.has(commandId) && acceptedAt > heard.length,
  );
  const sameFirst = unsent({ ...outbox, queue })[0] === unsent(outbox)[0];
  return { ...outbox, heard, queue, refusal: sameFirst ? outbox.refusal : null };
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
