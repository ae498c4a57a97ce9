import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { sha256 } from '@spellkeeper/digest';

/** An Ed25519 key. Keys and signatures are written in lower-case hex. */
export interface SigningKey {
  readonly publicKey: string;
  readonly fingerprint: string;
  sign(text: string): string;
}

/** `secret` is 32 random bytes. */
export function signingKeyFrom(secret: string): SigningKey {
  const bytes = hexToBytes(secret);
  const publicKey = bytesToHex(ed25519.getPublicKey(bytes));
  return {
    publicKey,
    fingerprint: fingerprintOf(publicKey),
    sign: (text) => bytesToHex(ed25519.sign(utf8ToBytes(text), bytes)),
  };
}

export function isSignedBy(publicKey: string, text: string, signature: string): boolean {
  // The library's default would accept a key of small order, for which anyone can sign anything.
  return ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(publicKey), { zip215: false });
}

export function fingerprintOf(publicKey: string): string {
  return sha256(publicKey);
}

export const FINGERPRINT_FORM = 'A fingerprint is 64 characters, each 0 to 9 or a to f.';

/** A fingerprint as someone typed or pasted it, in either case and with any spaces or colons. Null if it is not one. */
export function readFingerprint(typed: string): string | null {
  const fingerprint = typed.replace(/[\s:]/g, '').toLowerCase();
  return /^[0-9a-f]{64}$/.test(fingerprint) ? fingerprint : null;
}
