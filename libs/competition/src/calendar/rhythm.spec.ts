import fc from 'fast-check';
import { moment, oneDay, weekly } from '../testing/calendars';
import type { Calendar } from './calendar';
import { checkCalendar } from './check-calendar';
import { endOfDay, nextRoundDay, nextSitting, onHomeNight } from './rhythm';

const iso = (at: number) => new Date(at).toISOString().slice(0, 16);

function starts(calendar: Calendar, rounds: number): number[] {
  const found: number[] = [];
  while (found.length < rounds) found.push(nextRoundDay(calendar, found.at(-1) ?? null, 0));
  return found;
}

describe('rounds that are days apart', () => {
  it.each([
    ['Europe/London', '2031-03-25', '19:30', ['2031-03-25T19:30', '2031-04-01T18:30']],
    ['America/New_York', '2031-10-28', '19:30', ['2031-10-28T23:30', '2031-11-05T00:30']],
    ['Australia/Lord_Howe', '2031-09-30', '19:30', ['2031-09-30T09:00', '2031-10-07T08:30']],
    // The clocks skip 01:30 on 30 March, and show it twice on 26 October.
    ['Europe/London', '2031-03-30', '01:30', ['2031-03-30T01:30', '2031-04-06T00:30']],
    ['Europe/London', '2031-10-26', '01:30', ['2031-10-26T00:30', '2031-11-02T01:30']],
  ])('keep their hour in %s as the clocks change after %s at %s', (timeZone, firstDay, time, expected) => {
    expect(starts(weekly({ timeZone, firstDay, time }), 2).map(iso)).toEqual(expected);
  });

  it('pass over the days to skip, and keep their beat', () => {
    const skipped = [
      { from: '2031-01-14', to: '2031-01-14' },
      { from: '2031-01-25', to: '2031-02-05' },
    ];
    expect(starts(weekly({ skipped }), 3).map(iso)).toEqual([
      '2031-01-07T19:30',
      '2031-01-21T19:30',
      '2031-02-11T19:30',
    ]);
  });

  it('are always at the stated time, in order, and never on a skipped day', () => {
    const day = fc.nat(400).map((days) => iso(moment('2031-01-01T00:00') + days * 86_400_000).slice(0, 10));
    const stretch = fc
      .tuple(day, day)
      .map((days) => ({ from: days.toSorted()[0]!, to: days.toSorted()[1]! }));
    const choices = fc.record({
      timeZone: fc.constantFrom('Europe/London', 'America/Santiago', 'Pacific/Auckland', 'Asia/Kathmandu'),
      firstDay: day,
      every: fc.integer({ min: 1, max: 21 }),
      skipped: fc.array(stretch, { maxLength: 3 }),
    });
    fc.assert(
      fc.property(choices, (chosen) => {
        const clock = new Intl.DateTimeFormat('sv', {
          timeZone: chosen.timeZone,
          dateStyle: 'short',
          timeStyle: 'short',
        });
        const shown = starts(weekly(chosen), 12).map((start) => clock.format(start).split(' '));
        const days = shown.map(([day]) => day!);
        expect(shown.map(([, time]) => time)).toEqual(Array(12).fill('19:30'));
        expect(days).toEqual([...new Set(days)].toSorted());
        expect(days.filter((day) => chosen.skipped.some(({ from, to }) => from <= day && day <= to))).toEqual(
          [],
        );
      }),
      { seed: 5, numRuns: 40 },
    );
  });
});

describe('a home night', () => {
  const ROUND = moment('2031-03-25T19:30');
  const monday = { team: 'A', venue: null, weekday: 1, time: '20:00' };

  it('is the first such day from the round’s, at its own hour', () => {
    expect(iso(onHomeNight(weekly(), ROUND, monday))).toBe('2031-03-31T19:00');
  });

  it('gives way to the round’s day if it is skipped', () => {
    const skipped = [{ from: '2031-03-31', to: '2031-03-31' }];
    expect(iso(onHomeNight(weekly({ skipped }), ROUND, monday))).toBe('2031-03-25T20:00');
  });
});

it('keeps a one-day event’s rounds to their plan, or starts them on the first minute that it can', () => {
  const first = nextSitting(oneDay(), null, 0);
  expect(iso(first)).toBe('2031-01-11T10:00');
  expect(iso(nextSitting(oneDay(), first, first))).toBe('2031-01-11T11:00');
  expect(iso(nextSitting(oneDay(), first, moment('2031-01-11T11:07') + 1))).toBe('2031-01-11T11:08');
});

it('ends a play-by day by the calendar’s clocks', () => {
  expect(iso(endOfDay(weekly(), moment('2031-03-25T19:30'), 7))).toBe('2031-04-01T22:59');
});

const HOME = { team: 'A', venue: null, weekday: null, time: null };
it.each<[Partial<Calendar>, string]>([
  [{ timeZone: 'Europe/Narnia' }, 'time zone'],
  [{ timeZone: '+01:00' }, 'time zone'],
  [{ firstDay: '2031-02-29' }, 'real date'],
  [{ firstDay: '2301-01-07' }, 'years ahead'],
  [{ time: '24:00' }, '19:30'],
  [{ every: 0 }, 'from 1 to 90 days'],
  [{ graceMinutes: 0 }, 'minutes late'],
  [{ rhythm: 'minutes', every: 30 }, 'cannot last longer'],
  [{ skipped: [{ from: '2031-02-02', to: '2031-02-01' }] }, 'end before they begin'],
  [{ venue: 'Hall' }, 'missing from the list'],
  [{ venues: Array(2).fill({ name: 'Hall', room: 1 }) }, 'listed twice'],
  [{ venues: [{ name: 'Hall', room: 0 }] }, 'at least one fixture'],
  [{ homes: [{ ...HOME, team: 'Z' }] }, 'team in the season'],
  [{ homes: [{ ...HOME, weekday: 8 }] }, 'day of the week'],
  [{ homes: [{ ...HOME, weekday: 2 }], every: 3 }, 'a week apart'],
])('refuses a calendar with %j', (changes, message) => {
  expect(checkCalendar(weekly(changes), ['A'], moment('2031-01-01T12:00'))?.refusal.message).toContain(
    message,
  );
});
