import { randomBytes } from 'node:crypto';

/** 192 random bits, safe in an address. With so many, a plain hash of it is safe to store. */
export function newToken(): string {
  return randomBytes(24).toString('base64url');
}
