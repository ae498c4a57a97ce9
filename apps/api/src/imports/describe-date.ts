import type { Calendar } from '@spellkeeper/competition';
import { DAY_AND_TIME } from '@spellkeeper/decider';
import { LRUCache } from 'lru-cache';

/** Making one takes far longer than using it. */
const FORMATS = new LRUCache<string, Intl.DateTimeFormat>({ max: 50 });

export function describeDate(startsAt: number | null, venue: string | null, { timeZone }: Calendar): string {
  const format = FORMATS.get(timeZone) ?? new Intl.DateTimeFormat('en-GB', { ...DAY_AND_TIME, timeZone });
  FORMATS.set(timeZone, format);
  return [startsAt === null ? 'no date' : format.format(startsAt), ...(venue ? [venue] : [])].join(', ');
}
