import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { Game, TableEntry } from '@spellkeeper/game';
import { z } from 'zod';
import { kindOf } from '../game-kinds';

const LONGEST_CAUSE = 200;

const place = z.int().min(0);

const entrySchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('Start'), value: z.string().optional() }),
  z.strictObject({
    type: z.literal('Move'),
    by: z.union([place, z.literal('moderator')]),
    move: z.unknown(),
  }),
  z.strictObject({ type: z.literal('Resign'), seat: place }),
  z.strictObject({
    type: z.literal('Scores'),
    scores: z.array(z.int()),
    winner: place.nullable().default(null),
  }),
  z.strictObject({ type: z.literal('Undo') }),
  z.strictObject({ type: z.literal('Confirm'), side: place }),
  z.strictObject({ type: z.literal('HandIn') }),
]);

function read<Value>(schema: z.ZodType<Value>, given: unknown, name: string): Checked<Value> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return valid(parsed.data);
  const { path = [], message = '' } = parsed.error.issues[0] ?? {};
  const cause = `${[name, ...path].join('.')}: ${message}`.slice(0, LONGEST_CAUSE);
  return refuse('bad-entry', `That is not an entry for this game’s sheet (${cause}).`);
}

/** Entries come as JSON, so that one outbox can hold and send those of any game. */
export function readEntry({ rules }: Game, given: unknown): Checked<TableEntry> {
  const entry = read(entrySchema, given, 'entry');
  if (!entry.ok) return entry;
  if (entry.value.type !== 'Move') return valid(entry.value);
  const move = read(kindOf(rules.name, rules.version).moves, entry.value.move, 'move');
  return move.ok ? valid({ ...entry.value, move: move.value }) : move;
}
