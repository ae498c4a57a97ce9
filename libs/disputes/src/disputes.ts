import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import { firstLevel } from './bench';
import { partyOf, rulingDeadline, sidesCaptainedBy, type Court, type DocketContext } from './court';
import { raising, rulingsIn, SETTLED, told, type Dispute, type Docket } from './docket';
import type { DocketEvent, EventNamed, Subject } from './events';
import { MOST_DISPUTES, MOST_OPEN_DISPUTES } from './terms';

export const CANCELLED = refuse(
  'fixture-cancelled',
  'This fixture has been cancelled, so nothing in it counts.',
);
export const FINAL = refuse('result-final', 'The result is final. Only the organiser can now change it.');
const NO_PART = refuse('not-a-party', 'Only those who played, and their captains, have a say in a dispute.');

export interface Complaint {
  readonly by: string;
  readonly subject: Subject;
  readonly players: readonly string[];
  readonly reason: string;
}

function raisedBy({ disputes }: Docket, player: string): Dispute[] {
  return disputes.filter((dispute) => raising(dispute)?.by === player);
}

/** Why this person cannot raise a dispute now, if they cannot. The other `whyNot` functions are alike. */
export function whyNotRaise(docket: Docket, court: Court, player: string): Refused | null {
  if (!partyOf(court, player)) return NO_PART;
  if (court.cancelled) return CANCELLED;
  if (docket.result?.final) return FINAL;
  const own = raisedBy(docket, player);
  if (own.length >= MOST_DISPUTES) {
    return refuse(
      'too-many-disputes',
      `You have raised ${MOST_DISPUTES} disputes here, which is the most allowed.`,
    );
  }
  if (own.filter(({ hearing }) => hearing).length >= MOST_OPEN_DISPUTES) {
    return refuse(
      'too-many-open-disputes',
      `You have ${MOST_OPEN_DISPUTES} disputes open here. Wait for a ruling on one, or withdraw it.`,
    );
  }
  return null;
}

export function raise(docket: Docket, complaint: Complaint, context: DocketContext): Decision<DocketEvent> {
  const { by, subject, players, reason } = complaint;
  const party = partyOf(context, by);
  const refused = whyNotRaise(docket, context, by);
  if (refused || !party) return refused ?? NO_PART;
  if (raisedBy(docket, by).some((earlier) => earlier.hearing && sameSubject(earlier.subject, subject))) {
    return refuse('already-disputed', 'You already have a dispute open about that.');
  }
  return accept({
    type: 'DisputeRaised',
    dispute: docket.disputes.length + 1,
    at: context.now,
    level: firstLevel(context),
    deadline: rulingDeadline(context),
    subject,
    by,
    side: party.side,
    reason,
    players,
  });
}

function sameSubject(one: Subject, other: Subject): boolean {
  return (['board', 'game', 'part', 'step'] as const).every((key) => one[key] === other[key]);
}

export function whyNotAnswer({ hearing }: Dispute, court: Court, player: string): Refused | null {
  const party = partyOf(court, player);
  if (!party) return NO_PART;
  if (!hearing) return SETTLED;
  if (hearing.asker?.side === party.side) return refuse('own-dispute', 'It is for the other side to answer.');
  return hearing.answeredBy.includes(player)
    ? refuse('already-answered', 'You have already answered.')
    : null;
}

export function answer(
  dispute: Dispute,
  by: string,
  text: string,
  context: DocketContext,
): Decision<DocketEvent> {
  const party = partyOf(context, by);
  const refused = whyNotAnswer(dispute, context, by);
  if (refused || !party) return refused ?? NO_PART;
  return accept({
    type: 'DisputeAnswered',
    dispute: dispute.number,
    at: context.now,
    by,
    side: party.side,
    answer: text,
  });
}

/** A captain speaks for their team, but in a friendly nobody speaks for another. */
export function whyNotWithdraw({ hearing }: Dispute, court: Court, player: string): Refused | null {
  if (!hearing) return SETTLED;
  const { asker } = hearing;
  const captains = asker && court.officials && sidesCaptainedBy(court, player).includes(asker.side);
  if (asker?.player === player || captains) return null;
  return refuse('not-yours', 'Only whoever raised it, or their captain, can withdraw it.');
}

export function withdraw(dispute: Dispute, by: string, context: DocketContext): Decision<DocketEvent> {
  return (
    whyNotWithdraw(dispute, context, by) ??
    accept({ type: 'DisputeWithdrawn', dispute: dispute.number, at: context.now, by })
  );
}

function wasWithdrawn({ story }: Dispute, appeal: EventNamed<'RulingAppealed'>): boolean {
  const ending = story
    .slice(story.indexOf(appeal))
    .find(({ type }) => type === 'RulingMade' || type === 'DisputeWithdrawn');
  return ending?.type === 'DisputeWithdrawn';
}

export function whyNotAppeal(docket: Docket, dispute: Dispute, court: Court, player: string): Refused | null {
  if (!court.officials) return refuse('no-officials', 'A friendly has no officials to appeal to.');
  const sides = sidesCaptainedBy(court, player);
  if (sides.length === 0) return refuse('not-captain', 'Only a captain can appeal.');
  if (court.cancelled) return CANCELLED;
  // Or the side that a ruling favours could appeal and withdraw, to use up the other's appeal.
  const spent = told(dispute, 'RulingAppealed').some(
    (earlier) => sides.includes(earlier.side) || !wasWithdrawn(dispute, earlier),
  );
  if (spent) return refuse('already-appealed', 'This dispute has had its one appeal.');
  const last = rulingsIn(dispute).at(-1);
  if (!last || dispute.hearing) return refuse('no-ruling', 'There is no ruling to appeal against.');
  if (last.capacity === 'agreement') return refuse('ruling-agreed', 'Both captains agreed to this ruling.');
  return docket.result?.final ? FINAL : null;
}

export function appeal(
  docket: Docket,
  dispute: Dispute,
  { by, reason }: { readonly by: string; readonly reason: string },
  context: DocketContext,
): Decision<DocketEvent> {
  const [side] = sidesCaptainedBy(context, by);
  const last = rulingsIn(dispute).at(-1);
  const refused = whyNotAppeal(docket, dispute, context, by);
  if (refused || !last || side === undefined) return refused ?? NO_PART;
  return accept({
    type: 'RulingAppealed',
    dispute: dispute.number,
    at: context.now,
    ruling: last.ruling,
    by,
    side,
    reason,
    deadline: rulingDeadline(context),
  });
}
