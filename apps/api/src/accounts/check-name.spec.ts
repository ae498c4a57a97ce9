import fc from 'fast-check';
import { checkName, LONGEST_NAME } from './check-name';

describe('a name', () => {
  it.each([
    ['is trimmed, with single spaces', '  Ada \u00a0 Lovelace\n', 'Ada Lovelace'],
    ['is composed', 'Zoe\u0308', 'Zoë'],
    ['may hold markup, as text', '<b>=SUM(A1)</b>', '<b>=SUM(A1)</b>'],
    ['may be in a script that runs from right to left', 'علی\u200cرضا', 'علی\u200cرضا'],
    ['may be a joined emoji', '🧙\u200d♀️', '🧙\u200d♀️'],
    ['is measured in characters', '🎲'.repeat(LONGEST_NAME), '🎲'.repeat(LONGEST_NAME)],
  ])('%s', (_, text, value) => {
    expect(checkName(text, 'player')).toEqual({ ok: true, value });
  });

  it.each([
    ['', 'name-missing'],
    [' \u200b\u3164 ', 'name-missing'],
    ['a'.repeat(LONGEST_NAME + 1), 'name-too-long'],
    ['two\nlines', 'name-not-plain'],
    ['two\u2028lines', 'name-not-plain'],
    ['nul\0', 'name-not-plain'],
    ['\u001b[31mred', 'name-not-plain'],
    ['\u202eturned', 'name-not-plain'],
    ['half \ud83c', 'name-not-plain'],
  ])('%j is refused as %s', (text, code) => {
    expect(checkName(text, 'team')).toEqual({
      ok: false,
      refusal: { code, message: expect.stringMatching(/^A team/) },
    });
  });

  it('is left as it is by a second check', () => {
    const unchanged = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const name = checkName(text, 'club');
      fc.pre(name.ok);
      expect(checkName(name.value, 'club')).toEqual(name);
    });
    fc.assert(unchanged, { seed: 1 });
  });
});
