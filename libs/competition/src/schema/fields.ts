import { z } from 'zod';
import { VERDICTS } from '../result';

export const id = z.string();
export const ids = z.array(id).readonly();
export const number = z.int();
export const numbers = z.array(number).readonly();
export const time = z.int();

export function bySide<Value extends z.ZodType>(
  value: Value,
): z.ZodObject<{ home: Value; away: Value }, z.core.$strict> {
  return z.strictObject({ home: value, away: value });
}

export const resultSchema = z.strictObject({
  verdict: z.enum(VERDICTS),
  byPlayOffBoard: z.boolean(),
  byForfeit: z.literal(true).optional(),
  boardPoints: bySide(z.number()),
  gamePoints: bySide(number),
});
