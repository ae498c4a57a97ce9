import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import { sha256 } from '@spellkeeper/digest';
import type { StreamType, Transaction } from '@spellkeeper/ledger';
import { z } from 'zod';

export const AUDIENCES = ['team', 'club', 'anyone'] as const;
export type Audience = (typeof AUDIENCES)[number];

const SHORTEST = 3;
const LONGEST = 24;

const events = {
  /** It holds nothing of either word, not even a hash, which trying words would undo. */
  CodesSet: event({ audience: z.enum(AUDIENCES), found: z.boolean(), newResponse: z.boolean() }),
};

export type CodesEvent = EventOf<typeof events>;

/** One team's choices about its codes. Its state says whether it has any. */
export const codesStream: StreamType<boolean, CodesEvent> = {
  name: 'codes',
  events,
  initial: false,
  evolve: () => true,
};

const wordEvents = { CallCodeTaken: event({}), CallCodeFreed: event({}) };

/** One CallCode, by its hash. Its state is whether a team has it, and two who take it at once conflict. */
const wordStream: StreamType<boolean, EventOf<typeof wordEvents>> = {
  name: 'callcode',
  events: wordEvents,
  initial: false,
  evolve: (_, { type }) => type === 'CallCodeTaken',
};

export interface Codes {
  readonly call: string;
  readonly response: string;
}

export const secretOf = (team: string, code: keyof Codes): string => `${code}-code/${team}`;

/** A refusal never repeats a word, as it may be the secret one. */
export function checkCodes(typed: Codes): Checked<Codes> {
  const [call, response] = [spelt(typed.call), spelt(typed.response)];
  const wrong = !isWord(call) ? 'CallCode' : !isWord(response) && 'response code';
  if (wrong)
    return refuse('bad-code', `A ${wrong} is one word of ${SHORTEST} to ${LONGEST} letters, from A to Z.`);
  if (call === response)
    return refuse('same-codes', 'The response code must differ from the CallCode, or anyone could give it.');
  return valid({ call, response });
}

function spelt(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').trim().toUpperCase();
}

function isWord(text: string): boolean {
  return /^[A-Z]+$/.test(text) && text.length >= SHORTEST && text.length <= LONGEST;
}

/** Takes a CallCode in place of the team's old one, which others may then have. False if it is another team's. */
export async function takeCallCode(
  transaction: Transaction,
  word: string,
  old: string | null,
): Promise<boolean> {
  if (word === old) return true;
  if (await transaction.read(wordStream, sha256(word))) return false;
  transaction.append(wordStream, sha256(word), [{ type: 'CallCodeTaken' }]);
  if (old !== null) {
    await transaction.read(wordStream, sha256(old));
    transaction.append(wordStream, sha256(old), [{ type: 'CallCodeFreed' }]);
  }
  return true;
}
