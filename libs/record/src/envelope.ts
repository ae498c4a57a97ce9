import { canonicalJson } from '@spellkeeper/digest';
import { fault, type Fault, type FaultCode, type Read } from './fault';
import { heading, wrapping } from './schema';
import { fingerprintOf, isSignedBy, type SigningKey } from './signing-key';

/** A kind of signed file, at the newest version that this release reads and writes. */
export interface Format {
  /** Begins with `spellkeeper-`. */
  readonly name: string;
  readonly version: number;
}

/** The names behind ids. They can be changed or erased, so they are never signed. */
export type Names = Readonly<Record<string, string>>;

export interface SignedFile {
  readonly format: Format;
  /** Every signed field but `format` and `formatVersion`, not yet checked. */
  readonly content: Readonly<Record<string, unknown>>;
  readonly names: Names;
  /** The fingerprint of the key that signed it. Null if the signature does not fit. */
  readonly signer: string | null;
}

/** In bytes. The longest game of twelve players makes under a fifth of this. */
export const LARGEST_FILE = 50_000_000;

export const TOO_LARGE = fault(
  'too-large',
  `This file is too large to be a record, which has at most ${LARGEST_FILE / 1_000_000} MB.`,
);

// Several times what any record needs. Within it, nothing that walks a value can run out of stack.
const DEEPEST = 40;

const OPENING = '{"format":"spellkeeper-';
const OUR_FORMAT = /"format"\s*:\s*"spellkeeper-/;
const ENDING = /"value"\s*:\s*"[0-9a-f]{128}"[^}]*}[^}]*}/;

/** The file's text: one JSON document, with a line for each item of a list so that it reads and compares well. */
export function writeSigned(format: Format, content: object, names: Names, key: SigningKey): string {
  const signed = { format: format.name, formatVersion: format.version, ...content };
  const signature = {
    algorithm: 'Ed25519',
    publicKey: key.publicKey,
    value: key.sign(canonicalJson(signed)),
  };
  const fields = Object.entries({ ...signed, names, signature }).map(([name, value]) => {
    const text = Array.isArray(value)
      ? `[${value.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`
      : JSON.stringify(value);
    return `  ${JSON.stringify(name)}: ${text}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}

/** Opens a file of one of these formats. A signature that does not fit is no bar, since the content may say why. */
export function readSigned(text: string, formats: readonly Format[]): Read<SignedFile> {
  if (text.length > LARGEST_FILE) return { ok: false, fault: TOO_LARGE };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return whyNotJson(text);
  }
  const head = heading.safeParse(json).data;
  if (!head?.format.startsWith('spellkeeper-'))
    return unread('not-a-record', 'This file is JSON, but it is not a Spellkeeper record.');
  const format = formats.find(({ name }) => name === head.format);
  if (!format)
    return unread(
      'newer-version',
      'This is not a game’s record, or any other kind of file that can be checked here. It may come from a newer Spellkeeper.',
    );
  if (typeof head.formatVersion === 'number' && head.formatVersion > format.version) {
    const versions = `Its format is version ${head.formatVersion}, and this one reads up to version ${format.version}`;
    return unread('newer-version', `This record comes from a newer Spellkeeper. ${versions}.`);
  }
  const { data, error } = wrapping.safeParse(json);
  if (!data) return { ok: false, fault: damagedAt(error.issues) };

  // Taken from the file itself, since a schema may drop a field that someone has added.
  const { names, signature, ...signed } = Object(json);
  const { format: formatName, formatVersion, ...content } = signed;
  const canonical = canonicalOrNull(signed);
  if (canonical === null)
    return unread(
      'damaged',
      'This record is damaged: it holds a value that no record can, such as half of a character.',
    );
  const { publicKey, value } = data.signature;
  const signer = isSignedBy(publicKey, canonical, value) ? fingerprintOf(publicKey) : null;
  return { ok: true, value: { format, content, names: data.names, signer } };
}

/** What is wrong with a file's signature, if anything. `expected` is a fingerprint. */
export function signatureFault({ signer }: SignedFile, expected?: string): Fault | null {
  if (signer === null)
    return fault('bad-signature', 'The signature does not fit, so the file is not as its signer left it.');
  if (expected === undefined || signer === expected) return null;
  return fault('wrong-signer', 'It was signed by another key, and not by the expected one.');
}

/** For a file whose fields do not fit their schema. */
export function damagedAt(issues: readonly { readonly path: readonly PropertyKey[] }[]): Fault {
  const field = issues[0]?.path[0];
  const cause = field
    ? `its "${String(field)}" is missing or malformed`
    : 'it has a field that does not belong';
  return fault('damaged', `This record is damaged: ${cause}.`);
}

function canonicalOrNull(value: object): string | null {
  try {
    return nestsDeeperThan(DEEPEST, value) ? null : canonicalJson(value);
  } catch {
    return null;
  }
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner));
}

function unread(code: FaultCode, message: string): Read<never> {
  return { ok: false, fault: fault(code, message) };
}

/** Parsers word their errors differently, so this goes by how a record begins and ends. */
function whyNotJson(text: string): Read<never> {
  if (text.trim() === '')
    return unread('truncated', 'This file is empty. Download or export the record again.');
  if (!OUR_FORMAT.test(text) && !OPENING.startsWith(text.slice(0, 100).replace(/\s/g, '') || '?'))
    return unread('not-a-record', 'This file is not a Spellkeeper record: it is not JSON.');
  return ENDING.test(text)
    ? unread('damaged', 'This record is damaged: it is no longer valid JSON. Download or export it again.')
    : unread('truncated', 'This record is truncated: it stops before its end. Download or export it again.');
}
