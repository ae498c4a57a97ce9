import { harmless } from './harmless';

const HOSTILE = 'Owls\u001b[2J\r\n\u009b\u202e';

it("spells out a name's control characters and leaves the rest", () => {
  expect(harmless(HOSTILE)).toBe('Owls\\u001b[2J\\u000d\\u000a\\u009b\\u202e');
  expect(harmless('Ŵyrd Sisters 🧙‍♀️')).toBe('Ŵyrd Sisters 🧙‍♀️');
});

it('leaves JSON meaning what it did', () => {
  expect(JSON.parse(harmless(JSON.stringify({ team: HOSTILE })))).toEqual({ team: HOSTILE });
});
