import { z } from 'zod';

const hex = (bytes: number): z.ZodString => z.string().regex(new RegExp(`^[0-9a-f]{${2 * bytes}}$`));

/** What every version of every signed file begins with. */
export const heading = z.looseObject({ format: z.string(), formatVersion: z.unknown().optional() });

export const wrapping = z.object({
  formatVersion: z.int().positive(),
  names: z.record(z.string(), z.string()).default({}),
  signature: z.strictObject({ algorithm: z.literal('Ed25519'), publicKey: hex(32), value: hex(64) }),
});

export const chainedEvent = z.strictObject({
  version: z.int().positive(),
  type: z.string(),
  schemaVersion: z.int().positive(),
  commandId: z.string(),
  commandName: z.string(),
  sender: z.string(),
  // Later than this, a time could not be shown as a date.
  at: z.int().min(0).max(8e15),
  body: z.record(z.string(), z.unknown()),
  salt: hex(16).nullable(),
  hash: hex(32),
});

export const gameRecord = z.strictObject({
  game: z.string(),
  pinned: z.looseObject({ rules: z.string() }),
  seed: z.string(),
  formerIds: z.record(z.string(), z.array(z.string())),
  events: z.array(z.unknown()).min(1),
});
