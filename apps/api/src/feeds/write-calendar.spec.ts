import { writeCalendar } from './write-calendar';

it('gives a calendar with no fixtures the one component that RFC 5545 asks for', () => {
  const text = writeCalendar({ name: 'END:VCALENDAR', events: [] });
  expect(text).toMatch(/\r\nBEGIN:VTIMEZONE\r\n[^]+\r\nEND:VTIMEZONE\r\nEND:VCALENDAR\r\n$/);
  expect(text.match(/BEGIN:VTIMEZONE/g)).toHaveLength(1);
});

it('folds between characters, and spells an address in ASCII', () => {
  const [moment, title] = [new Date(0), `é${'🧙言'.repeat(40)}`];
  const times = { changedAt: moment, startsAt: moment, endsAt: new Date(1000) };
  const event = {
    uid: 'a',
    sequence: 0,
    status: 'CONFIRMED',
    title,
    description: '',
    venue: null,
    url: 'https://example.org/言',
    ...times,
  };
  const lines = writeCalendar({ name: 'Owls', events: [event] }).split('\r\n');
  expect(lines.filter((line) => Buffer.byteLength(line) > 75 || /\p{Cs}/u.test(line))).toEqual([]);
  expect(lines.join('\n').replaceAll('\n ', '')).toContain(`SUMMARY:${title}\n`);
  expect(lines).toContain('URL;VALUE=URI:https://example.org/%E8%A8%80');
});
