import { commitTo } from './chance';

const JOINT = '+';

/** A new seed that begins with the old one, so that revealing the last reveals every seed that was drawn from. */
export function renewSeed(seed: string, fresh: string): string {
  return seed + JOINT + fresh;
}

/** What a revealed seed was when it had been renewed so many times. */
export function seedAfter(revealed: string, renewals: number): string {
  return revealed.split(JOINT, renewals + 1).join(JOINT);
}

/** The place of the first of these commitments, oldest first, that a revealed seed does not keep, or -1. */
export function firstUnkept(revealed: string, commitments: readonly unknown[]): number {
  return commitments.findIndex((commitment, place) => commitTo(seedAfter(revealed, place)) !== commitment);
}
