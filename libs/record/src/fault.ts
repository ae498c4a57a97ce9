export type FaultCode =
  | 'unreadable'
  | 'too-large'
  | 'truncated'
  | 'damaged'
  | 'not-a-record'
  | 'newer-version'
  | 'bad-signature'
  | 'wrong-signer'
  | 'broken-chain'
  | 'wrong-seed'
  | 'wrong-sender'
  | 'against-the-rules'
  | 'unfinished'
  | 'against-receipt'
  | 'against-bundle';

/** Why a file or a history cannot be believed: a stable code for programs, and a sentence. */
export interface Fault {
  readonly code: FaultCode;
  readonly message: string;
  /** The place of the event at fault, from 1, if it is one event's. */
  readonly event: number | null;
}

export type Read<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly fault: Fault };

export function fault(code: FaultCode, message: string): Fault {
  return { code, message, event: null };
}

/** `predicate` ends a sentence that begins with the event, as in "Event 9 (dice rolled) has been changed". */
export function faultAt(
  { version, type }: { readonly version: number; readonly type?: string },
  code: FaultCode,
  predicate: string,
): Fault {
  return {
    code,
    message: `Event ${version}${type ? ` (${inWords(type)})` : ''} ${predicate}`,
    event: version,
  };
}

const LONGEST_QUOTATION = 70;

/** Whatever a file holds, a message about it stays short. */
export function shortened(text: string): string {
  return text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text;
}

/** `DiceRolled` is "dice rolled". */
export function inWords(name: string): string {
  return shortened(name)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase();
}
