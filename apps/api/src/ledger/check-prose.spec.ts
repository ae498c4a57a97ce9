import { checkProse, LONGEST_PROSE } from './check-prose';

it('keeps lines and markup as text, whatever ends the lines', () => {
  expect(checkProse('  <b>No</b>\r\n\tsuch word.\n')).toEqual({ ok: true, value: '<b>No</b>\n such word.' });
});

it.each([
  [' \n\u200b', 'text-missing'],
  ['a'.repeat(LONGEST_PROSE + 1), 'text-too-long'],
  ['a\0b', 'text-not-plain'],
  ['a\u202eb', 'text-not-plain'],
])('refuses text %#', (text, code) => {
  expect(checkProse(text)).toMatchObject({ refusal: { code } });
});
