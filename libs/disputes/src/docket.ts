import { at, refuse } from '@spellkeeper/decider';
import type { EventNamed, Remedy, Ruling, StoryEvent, Subject } from './events';
import type { Level } from './terms';

interface Timer {
  /** When it was set, or when downtime was last given back. */
  readonly since: number;
  readonly deadline: number;
}

/** A dispute's wait for a ruling. */
export interface Hearing {
  readonly level: Level;
  /** Who asked for it: the dispute's raiser or the appellant. Null if an official did. */
  readonly asker: { readonly player: string; readonly side: number } | null;
  /** Null once it is overdue. */
  readonly timer: Timer | null;
  readonly answeredBy: readonly string[];
}

export interface Proposal extends Pick<EventNamed<'RulingProposed'>, 'proposal' | 'remedy' | 'reason'> {
  /** Its proposer first. */
  readonly agreedBy: readonly string[];
}

export interface Dispute {
  readonly number: number;
  readonly subject: Subject;
  /** Null once it is settled. */
  readonly hearing: Hearing | null;
  readonly proposal: Proposal | null;
  readonly story: readonly StoryEvent[];
}

export interface ResultStanding {
  readonly revision: number;
  readonly timer: Timer;
  /** Sides. */
  readonly confirmedBy: readonly number[];
  readonly final: EventNamed<'ResultBecameFinal'> | null;
}

/** The disputes of one fixture or friendly, and how its result stands. */
export interface Docket {
  readonly disputes: readonly Dispute[];
  /** Null while the fixture is being played, and for a friendly. */
  readonly result: ResultStanding | null;
}

export const EMPTY_DOCKET: Docket = { disputes: [], result: null };

export const NO_SUCH_DISPUTE = refuse('no-such-dispute', 'There is no such dispute.');
export const SETTLED = refuse('dispute-settled', 'This dispute is no longer open.');

export function openDisputes({ disputes }: Docket): Dispute[] {
  return disputes.filter(({ hearing }) => hearing);
}

export function told<Type extends StoryEvent['type']>(
  { story }: Dispute,
  type: Type,
): Extract<StoryEvent, { type: Type }>[] {
  return story.filter((event): event is Extract<StoryEvent, { type: Type }> => event.type === type);
}

/** Null for something that an official took up unasked. */
export function raising(dispute: Dispute): EventNamed<'DisputeRaised'> | null {
  return told(dispute, 'DisputeRaised')[0] ?? null;
}

export function rulingsIn(dispute: Dispute): Ruling[] {
  return told(dispute, 'RulingMade');
}

/** The ruling that reversed this one, unless that has been reversed in its turn. */
export function reversalOf(dispute: Dispute, number: number): Ruling | null {
  const reverses = ({ remedy }: Ruling): boolean => remedy.kind === 'reverse' && remedy.ruling === number;
  return rulingsIn(dispute).find((later) => reverses(later) && !reversalOf(dispute, later.ruling)) ?? null;
}

/** What a ruling comes to, through any chain of reversals: the ruling that began the chain, done or undone. */
export function upshotOf(
  dispute: Dispute,
  { ruling, remedy }: Pick<Ruling, 'ruling' | 'remedy'>,
): { ruling: number; remedy: Exclude<Remedy, { kind: 'reverse' }>; undone: boolean } {
  if (remedy.kind !== 'reverse') return { ruling, remedy, undone: false };
  const reversed = rulingsIn(dispute).filter((earlier) => earlier.ruling === remedy.ruling);
  const upshot = upshotOf(dispute, at(reversed, 0));
  return { ...upshot, undone: !upshot.undone };
}

export const DISPUTE_STATUSES = ['open', 'appealed', 'ruled', 'withdrawn', 'lapsed'] as const;

export function statusOf(dispute: Dispute): (typeof DISPUTE_STATUSES)[number] {
  if (dispute.hearing) return dispute.hearing.level === 'appeal' ? 'appealed' : 'open';
  if (rulingsIn(dispute).length > 0) return 'ruled';
  return told(dispute, 'DisputeWithdrawn').length > 0 ? 'withdrawn' : 'lapsed';
}
