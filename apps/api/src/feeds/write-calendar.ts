import ical, { escape, ICalEventStatus } from 'ical-generator';

export interface CalendarEvent {
  readonly uid: string;
  readonly sequence: number;
  readonly changedAt: Date;
  readonly startsAt: Date;
  readonly endsAt: Date;
  readonly status: keyof typeof ICalEventStatus;
  readonly title: string;
  readonly description: string;
  readonly venue: string | null;
  readonly url: string;
}

const REFRESH_SECONDS = 3600;

/** A calendar must have some component (section 3.6), and this one shows nothing. */
const UTC_ZONE = [
  'BEGIN:VTIMEZONE',
  'TZID:UTC',
  'BEGIN:STANDARD',
  'DTSTART:19700101T000000',
  'TZOFFSETFROM:+0000',
  'TZOFFSETTO:+0000',
  'END:STANDARD',
  'END:VTIMEZONE',
].join('\r\n');

/** As RFC 5545 has it. Times are in UTC, which each app shows in its own zone. */
export function writeCalendar({ name, events }: { name: string; events: readonly CalendarEvent[] }): string {
  const calendar = ical({
    prodId: { company: 'Spellkeeper', product: 'Fixtures', language: 'EN' },
    // The library escapes an event's text, but not the calendar's name, and leaves the last line unended.
    name: escape(name, false),
    ttl: REFRESH_SECONDS,
    events: events.map((event) => ({
      id: event.uid,
      sequence: event.sequence,
      stamp: event.changedAt,
      start: event.startsAt,
      end: event.endsAt,
      status: ICalEventStatus[event.status],
      summary: event.title,
      description: event.description,
      location: event.venue,
      // A league's address may be in any script, and a URI may not.
      url: event.url.replace(/[^!-~]+/g, encodeURIComponent),
    })),
  });
  const text = `${calendar.toString()}\r\n`;
  return events.length > 0 ? text : text.replace(/END:VCALENDAR\r\n$/, `${UTC_ZONE}\r\n$&`);
}
