import { hashPassword } from 'better-auth/crypto';

export const USUAL_PASSWORD = 'a long enough password';

let usualHash: Promise<string> | undefined;

/** A hash is slow on purpose, and the tests sign up hundreds of people with one password. They share a real hash of it. */
export function hashUsualPasswordOnce(password: string): Promise<string> {
  return password === USUAL_PASSWORD ? (usualHash ??= hashPassword(password)) : hashPassword(password);
}
