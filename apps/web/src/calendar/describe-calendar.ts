import type { CalendarChoicesFragment } from '../graphql/generated/graphql';
import { count } from '../ui/wording';

const SPACINGS: Record<number, string> = { 1: 'every day', 7: 'every week', 14: 'every fortnight' };

/** The calendar in its own zone, as its organiser set it. */
export function describeCalendar(calendar: CalendarChoicesFragment | null): string {
  if (!calendar) return 'There are no set dates: each round opens as the last one ends.';
  const { rhythm, every, firstDay, time, timeZone, skipped } = calendar;
  const day = new Date(firstDay).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
  const hour = `${time} (${timeZone.replaceAll('_', ' ')})`;
  if (rhythm === 'MINUTES')
    return `One day, ${day}, with a round every ${count(every, 'minute')} from ${hour}.`;
  const breaks = skipped.length > 0 ? `, with ${count(skipped.length, 'break')}` : '';
  return `A round ${SPACINGS[every] ?? `every ${every} days`} from ${day}, at ${hour}${breaks}.`;
}
