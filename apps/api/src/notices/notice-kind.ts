import type { Jobs, Occasion, Reaction } from '@spellkeeper/ledger';
import type { Work } from '../jobs/job-queue';
import type { Facts } from './facts';

export interface Addressee<About> {
  readonly player: string;
  /** What this person's notice keeps: ids, and never a name or anyone's words. */
  readonly about: About;
}

export interface Wording {
  /** One line, which is the subject of its e-mail too. */
  readonly title: string;
  readonly detail?: string | null;
  /** The page that deals with it. */
  readonly path: string;
  /** The site shows it in the reader's zone, and an e-mail in the season's. */
  readonly time?: { readonly label: string; readonly at: number; readonly zone?: string } | null;
}

/** One kind of notice, which each person can turn off by itself. */
export interface NoticeKind<About = unknown> {
  /** As in `enum NoticeKind`, in lower case with hyphens. */
  readonly name: string;
  /** For someone who is choosing which kinds to get. */
  readonly label: string;
  /** The events that call for it. Each handler calls `tell`. */
  readonly reactions: readonly Reaction<Jobs>[];
  /** A later notice on the same topic takes an earlier one's place. */
  topic(about: About): string;
  /** Who should hear of it, as things stand now. It is asked again before any e-mail, so stale news is not sent. */
  audience(about: About, facts: Facts): Promise<Addressee<About>[]>;
  word(about: About, facts: Facts): Promise<Wording>;
}

/** Something that people are to be told of. */
export interface Cause {
  /** The same however often the ledger is read. */
  readonly id: string;
  readonly kind: string;
  readonly about: unknown;
  readonly at: number;
  /** Nobody is told of what they did themselves. */
  readonly sender: string | null;
}

export const GIVE_NOTICES: Work<Cause> = { name: 'give-notices', queue: 'sequels', bundled: true };

export function tell<About>(kind: NoticeKind<About>, about: About, jobs: Jobs, { stored }: Occasion): void {
  const { position, at, sender } = stored;
  jobs.add(GIVE_NOTICES, { id: `${kind.name}/${position}`, kind: kind.name, about, at, sender });
}

/** The same notice for several people. A null is a post that nobody holds. */
export function toEach<About>(players: readonly (string | null)[], about: About): Addressee<About>[] {
  return players.flatMap((player) => (player === null ? [] : { player, about }));
}
