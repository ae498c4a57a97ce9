import { readDates } from './dates';
import { timeIn } from './times';

function read(texts, answers = {}) {
  const asked = [];
  const ask = ({ id, choices }) => {
    asked.push(choices.map(({ label }) => label));
    return answers[id] ?? choices[0].id;
  };
  const dates = readDates(
    texts.map((text, row) => ({ text, place: `Row ${row + 1}` })),
    2031,
    ask,
  );
  if (!dates.ok) return dates.refusal.message;
  const moments = dates.value.map(
    (date) => date && [date.day, timeIn(date.time, ask).value, date.offset].filter(Boolean).join(' '),
  );
  return { moments, asked };
}

it.each([
  '2031-09-30',
  '2031/9/30',
  '20310930',
  '30/09/2031',
  '9/30/31',
  '30.9.2031',
  '30. 9. 2031',
  '30-Sep-31',
  '30SEP2031',
  '48121',
  'Tue 30 Sept 2031',
  'Tuesday, September 30th, 2031',
  '30th of September 2031',
  '2031-09-30 00:00:00',
  '2031 Sep 30',
])('reads %s, and asks nothing', (text) =>
  expect(read([text])).toEqual({ moments: ['2031-09-30'], asked: [] }),
);

it.each([
  ['30/09/2031 19:30', '2031-09-30 19:30'],
  ['30 Sep 2031 at 7.30 p.m.', '2031-09-30 19:30'],
  ['2031-09-30T19:30:00+0100', '2031-09-30 19:30 +01:00'],
  ['48121.8125', '2031-09-30 19:30'],
])('reads the time in %s', (text, moment) => expect(read([text])).toEqual({ moments: [moment], asked: [] }));

it('asks once about dates that can be read two ways, unless another settles them', () => {
  expect(read(['1/1/2031', '2/3/2031', 'TBC'], { 'date-order': 'month-first' })).toEqual({
    moments: ['2031-01-01', '2031-02-03', null],
    asked: [['2 March 2031', '3 February 2031']],
  });
  expect(read(['2/3/2031', '13/3/2031'])).toEqual({ moments: ['2031-03-02', '2031-03-13'], asked: [] });
});

it('asks for a missing year, and runs on past December', () => {
  expect(read(['17 Dec', '7 Jan'], { year: '2030' }).moments).toEqual(['2030-12-17', '2031-01-07']);
});

it('asks whether 7:30 is in the evening', () => {
  expect(read(['2031-09-30 7:30'])).toEqual({ moments: ['2031-09-30 19:30'], asked: [expect.any(Array)] });
});

it.each([
  [['31/09/2031'], 'Row 1: “31/09/2031” is not a date.'],
  [['next week'], 'Row 1: “next week” is not a date.'],
  [['September 2031'], 'Row 1: “September 2031” is not a date.'],
  [['13/1/2031', '1/13/2031'], 'Row 2: “1/13/2031” has its day and month in another order'],
])('refuses %j', (texts, message) => expect(read(texts)).toContain(message));
