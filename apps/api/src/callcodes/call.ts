import { accept, refuse, type Decision } from '@spellkeeper/decider';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const CALL_LASTS_MS = 24 * 60 * 60 * 1000;
const BETWEEN_CALLS_MS = 60 * 1000;

const id = z.string();

const events = {
  CallMade: event({
    /** Whose CallCode was called, if any. */
    team: id.nullable(),
    /** Whether those outside that team hear which it was. */
    aloud: z.boolean(),
    /** The teams that wanted to be found, and so answered at once. */
    teams: z.array(id).readonly(),
    endsAt: z.int(),
  }),
  TeamMateAnswered: event({ player: id }),
  /** `answer` is a team or a team-mate. */
  AnswerTakenUp: event({ answer: id, fixture: id }),
};

export type CallEvent = EventOf<typeof events>;
type Made = Omit<Extract<CallEvent, { type: 'CallMade' }>, 'type'>;

export interface Call extends Made {
  readonly teamMates: readonly string[];
  /** The friendly fixture that each answer has led to. */
  readonly fixtures: ReadonlyMap<string, string>;
}

export const CALL_OVER = refuse('call-over', 'That call has died away. Make one of your own.');

export function isOpen(call: Call | null, now: number): call is Call {
  return call !== null && now < call.endsAt;
}

export function calledAt({ endsAt }: Pick<Call, 'endsAt'>): number {
  return endsAt - CALL_LASTS_MS;
}

export function makeCall(last: Call | null, call: Omit<Made, 'endsAt'>, now: number): Decision<CallEvent> {
  if (last && now < calledAt(last) + BETWEEN_CALLS_MS)
    return refuse('called-just-now', 'Your last call is still echoing. Give it a minute.');
  return accept({ type: 'CallMade', ...call, endsAt: now + CALL_LASTS_MS });
}

export function answerCall(
  call: Call | null,
  caller: string,
  player: string,
  now: number,
): Decision<CallEvent> {
  if (!isOpen(call, now)) return CALL_OVER;
  if (player === caller) return refuse('own-call', 'You cannot answer your own call.');
  return call.teamMates.includes(player) ? accept() : accept({ type: 'TeamMateAnswered', player });
}

function evolve(call: Call | null, event: CallEvent): Call | null {
  if (event.type === 'CallMade') {
    const { type, ...made } = event;
    return { ...made, teamMates: [], fixtures: new Map() };
  }
  if (!call) return null;
  return event.type === 'TeamMateAnswered'
    ? { ...call, teamMates: [...call.teamMates, event.player] }
    : { ...call, fixtures: new Map([...call.fixtures, [event.answer, event.fixture]]) };
}

/** One person's calls. Its id is theirs, and its state is the latest call. */
export const callStream: StreamType<Call | null, CallEvent> = { name: 'call', events, initial: null, evolve };
