import { followThrough } from '@spellkeeper/competition';
import { giveBackDowntime } from '@spellkeeper/game';
import { judgesOf } from './bench';
import { rulingDeadline, type DocketContext } from './court';
import { openDisputes, type Docket } from './docket';
import type { DocketEvent } from './events';
import { evolveDocket } from './evolve';
import { finalise, lapseAll, openWindow } from './result';

const FOLLOW_UPS = [followFixture, giveTimeBack, passRulingDeadlines, finaliseWhenDue];

/** All that a docket does by itself. */
export function catchUp(docket: Docket, context: DocketContext): DocketEvent[] {
  return followThrough(FOLLOW_UPS, evolveDocket, docket, context);
}

function followFixture(docket: Docket, context: DocketContext): DocketEvent[] {
  const { revision, cancelled, now } = context;
  if (cancelled && openDisputes(docket).length > 0) return lapseAll(docket, 'fixture-cancelled', now);
  if (revision === (docket.result?.revision ?? null)) return [];
  return [revision === null ? { type: 'ResultSuspended', at: now } : openWindow(revision, context)];
}

/** Nobody can dispute or rule while the server is down, so that time does not count. */
function giveTimeBack({ disputes, result }: Docket, { outages, now }: DocketContext): DocketEvent[] {
  const timers = [
    { dispute: null, timer: result?.final ? null : result?.timer },
    ...disputes.map(({ number, hearing }) => ({ dispute: number, timer: hearing?.timer })),
  ];
  return timers.flatMap(({ dispute, timer }) => {
    const moved = timer && giveBackDowntime(timer, outages, now);
    return moved ? { type: 'TimeGivenBack', dispute, ...moved } : [];
  });
}

function passRulingDeadlines(docket: Docket, context: DocketContext): DocketEvent[] {
  return docket.disputes.flatMap((dispute): DocketEvent[] => {
    const { hearing, number } = dispute;
    if (!hearing?.timer || context.now < hearing.timer.deadline) return [];
    const late = { dispute: number, at: context.now };
    if (hearing.level === 'moderator')
      return [{ type: 'DisputeEscalated', ...late, deadline: rulingDeadline(context) }];
    // A complaint is not thrown out for an official's slowness, but only where there is nobody to hear it.
    if (judgesOf(docket, dispute, context).length > 0) return [{ type: 'DisputeOverdue', ...late }];
    return [{ type: 'DisputeLapsed', ...late, why: 'not-agreed' }];
  });
}

function finaliseWhenDue(docket: Docket, { now }: DocketContext): DocketEvent[] {
  const { result } = docket;
  if (!result || result.final || now < result.timer.deadline || openDisputes(docket).length > 0) return [];
  return finalise(docket, { at: now, how: 'time', by: null, reason: null });
}
