import { accept, at, refuse, valid, type Checked, type Decision, type Refused } from '@spellkeeper/decider';
import {
  firstLevel,
  isLeftToCaptains,
  judgesOf,
  neutralModerator,
  seniors,
  standsAside,
  type Judge,
} from './bench';
import { hasInterest, rulingDeadline, sidesCaptainedBy, type Court, type DocketContext } from './court';
import { CANCELLED, FINAL } from './disputes';
import { raising, reversalOf, rulingsIn, upshotOf, type Dispute, type Docket } from './docket';
import type { DocketEvent, Remedy, Ruling, Subject } from './events';
import { evolveDocket } from './evolve';
import { openWindow } from './result';
import { MOST_RULINGS } from './terms';

export interface Motion {
  readonly by: string;
  readonly remedy: Remedy;
  readonly reason: string;
}

const OWN_TEAM = refuse('own-team', 'Nobody rules on a fixture of their own team.');

/** The right by which this person may rule on a dispute. A captain's is only to propose a ruling to the other. */
export function capacityIn(
  docket: Docket,
  dispute: Dispute,
  court: Court,
  player: string,
): Checked<Ruling['capacity']> {
  if (court.cancelled) return CANCELLED;
  const judge = judgesOf(docket, dispute, court).find((judge) => judge.player === player);
  if (judge) return valid(judge.capacity);
  if (sidesCaptainedBy(court, player).length > 0 && isLeftToCaptains(docket, dispute, court)) {
    return docket.result?.final ? FINAL : valid('agreement');
  }
  if (hasInterest(court, player)) return OWN_TEAM;
  if (standsAside(dispute, player))
    return refuse('own-ruling', 'Nobody hears an appeal against their own ruling.');
  return docket.result?.final
    ? FINAL
    : refuse('not-yours', 'This dispute is now for the organiser or a deputy.');
}

/** The Moderator may rule unasked too, while the fixture is being played, as a referee at the table would. */
export function judgeUnasked(court: Court, player: string): Checked<Judge> {
  if (court.cancelled) return CANCELLED;
  const judges = [...seniors(court), ...(court.revision === null ? neutralModerator(court) : [])];
  const judge = judges.find((judge) => judge.player === player);
  if (judge) return valid(judge);
  if (court.officials && hasInterest(court, player)) return OWN_TEAM;
  return refuse('not-asked', 'Only the organiser or a deputy can rule on this with no dispute.');
}

export function ruleUnasked(
  docket: Docket,
  subject: Subject,
  motion: Motion,
  context: DocketContext,
): Decision<DocketEvent> {
  const { by, remedy } = motion;
  const judge = judgeUnasked(context, by);
  if (!judge.ok) return judge;
  if (remedy.kind === 'uphold')
    return refuse('nothing-to-uphold', 'Nobody has disputed this, so it stands already.');
  const opened = {
    type: 'ReviewOpened',
    dispute: docket.disputes.length + 1,
    at: context.now,
    subject,
    by,
  } as const;
  const withReview = evolveDocket(docket, opened);
  const dispute = at(withReview.disputes, opened.dispute - 1);
  const ruling = { ...motion, by: [by], capacity: judge.value.capacity };
  return faultIn(docket, dispute, remedy) ?? accept(opened, ...enact(withReview, dispute, ruling, context));
}

/** Whether a remedy makes sense in this dispute. Whether it does in the game or on the board is for their rules to say. */
export function faultIn(docket: Docket, dispute: Dispute, remedy: Remedy): Refused | null {
  if (rulingCount(docket) >= MOST_RULINGS) {
    return refuse(
      'too-many-rulings',
      `There have been ${MOST_RULINGS} rulings here, which is the most allowed.`,
    );
  }
  if (remedy.kind === 'uphold' && !dispute.hearing) {
    return refuse('nothing-to-uphold', 'This dispute is no longer open, so the record stands already.');
  }
  if (remedy.kind !== 'reverse') return null;
  if (!rulingsIn(dispute).some(({ ruling }) => ruling === remedy.ruling)) {
    return refuse('no-such-ruling', 'There is no such ruling in this dispute.');
  }
  return reversalOf(dispute, remedy.ruling)
    ? refuse('already-reversed', 'That ruling has already been reversed.')
    : null;
}

/** A ruling and what follows from it: the captains always have time to appeal. */
export function enact(
  docket: Docket,
  dispute: Dispute,
  { remedy, reason, by, capacity }: Pick<Ruling, 'remedy' | 'reason' | 'by' | 'capacity'>,
  context: DocketContext,
): DocketEvent[] {
  const inDispute = { dispute: dispute.number, at: context.now };
  const ruling = rulingCount(docket) + 1;
  const events: DocketEvent[] = [{ type: 'RulingMade', ...inDispute, ruling, remedy, reason, by, capacity }];
  const upshot = upshotOf(dispute, { ruling, remedy });
  // To take back "the record stands" decides nothing, so the question is open again.
  if (upshot.remedy.kind === 'uphold' && upshot.undone && raising(dispute)) {
    const level = capacity === 'moderator' || !context.officials ? firstLevel(context) : 'organiser';
    events.push({ type: 'DisputeReopened', ...inDispute, level, deadline: rulingDeadline(context) });
  }
  return context.revision === null ? events : [...events, openWindow(context.revision, context)];
}

function rulingCount({ disputes }: Docket): number {
  return disputes.flatMap(rulingsIn).length;
}
