import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import { seniors, standsAside } from './bench';
import { sidesCaptainedBy, type Court, type DocketContext } from './court';
import { openDisputes, type Docket } from './docket';
import type { DocketEvent, EventNamed } from './events';

/** A result that the docket has yet to hear of is provisional too. */
export function isProvisional({ result }: Docket, revision: number): boolean {
  return !result?.final || result.revision < revision;
}

export function openWindow(revision: number, { now, disputeWindowSeconds }: DocketContext): DocketEvent {
  return { type: 'DisputeWindowOpened', at: now, revision, deadline: now + disputeWindowSeconds * 1000 };
}

export function finalise(
  docket: Docket,
  finality: Omit<EventNamed<'ResultBecameFinal'>, 'type'>,
): DocketEvent[] {
  return [...lapseAll(docket, 'result-final', finality.at), { type: 'ResultBecameFinal', ...finality }];
}

export function lapseAll(docket: Docket, why: EventNamed<'DisputeLapsed'>['why'], at: number): DocketEvent[] {
  return openDisputes(docket).map(({ number }) => ({ type: 'DisputeLapsed', dispute: number, at, why }));
}

function whyNotSettle(docket: Docket, { revision }: Court): Refused | null {
  if (revision === null) return refuse('no-result', 'The fixture has no result yet.');
  return isProvisional(docket, revision) ? null : refuse('result-final', 'The result is already final.');
}

function whyStale(revision: number, court: Court): Refused | null {
  if (revision === court.revision) return null;
  return refuse('result-changed', 'The result has just changed. Look at it again first.');
}

function unconfirmedSides({ result }: Docket, court: Court, player: string): number[] {
  return sidesCaptainedBy(court, player).filter((side) => !result?.confirmedBy.includes(side));
}

export function whyNotConfirm(docket: Docket, court: Court, player: string): Refused | null {
  const nothingToSay = unconfirmedSides(docket, court, player).length === 0;
  return (
    whyNotSettle(docket, court) ??
    (nothingToSay ? refuse('not-awaited', 'The result is not waiting for your confirmation.') : null)
  );
}

export function confirm(
  docket: Docket,
  by: string,
  revision: number,
  context: DocketContext,
): Decision<DocketEvent> {
  const refused = whyNotConfirm(docket, context, by) ?? whyStale(revision, context);
  if (refused) return refused;
  const at = context.now;
  const sides = unconfirmedSides(docket, context, by);
  const confirmed = sides.map((side) => ({ type: 'ResultConfirmed', at, side, by }) as const);
  const all = [...(docket.result?.confirmedBy ?? []), ...sides];
  if (context.captains.some(({ side }) => !all.includes(side))) return accept(...confirmed);
  return accept(...confirmed, ...finalise(docket, { at, how: 'confirmed', by: null, reason: null }));
}

export function whyNotClose(docket: Docket, court: Court, player: string): Refused | null {
  if (!seniors(court).some((senior) => senior.player === player)) {
    return refuse('own-team', 'A result is closed by an organiser or deputy who is in neither team.');
  }
  if (openDisputes(docket).some((dispute) => standsAside(dispute, player))) {
    return refuse('own-ruling', 'Closing the result would end an appeal against your own ruling.');
  }
  return whyNotSettle(docket, court);
}

export function close(
  docket: Docket,
  { by, revision, reason }: { readonly by: string; readonly revision: number; readonly reason: string },
  context: DocketContext,
): Decision<DocketEvent> {
  return (
    whyNotClose(docket, context, by) ??
    whyStale(revision, context) ??
    accept(...finalise(docket, { at: context.now, how: 'closed', by, reason }))
  );
}
