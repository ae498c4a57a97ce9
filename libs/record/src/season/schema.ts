import { VERDICTS } from '@spellkeeper/competition';
import { z } from 'zod';
import { chainedEvent } from '../schema';

export const bundledEvent = z.union([
  chainedEvent,
  chainedEvent.extend({ body: z.strictObject({}), salt: z.null(), bodyDigest: chainedEvent.shape.hash }),
]);

const bundledBoard = z.strictObject({
  board: z.int(),
  playOff: z.boolean(),
  verdict: z.enum(VERDICTS),
  /** Where its game's own record ends. Null for a board that was forfeited, or entered by hand. */
  game: z.strictObject({ id: z.string(), events: z.int(), hash: z.string() }).nullable(),
});

const bundledFixture = z.strictObject({ number: z.int(), boards: z.array(bundledBoard) });

export type BundledFixture = z.infer<typeof bundledFixture>;

export const seasonBundle = z.strictObject({
  season: z.string(),
  tables: z.array(z.unknown()),
  fixtures: z.array(bundledFixture),
  events: z.array(z.unknown()).min(1),
});
