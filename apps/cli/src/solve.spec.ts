import { resolve } from 'node:path';
import { spellkeeper } from './testing/spellkeeper';

const CASES = resolve('libs/wxyzaerds/src/testing/cases');
const LISTS = ['--words', `${CASES}/words.txt`, '--wizard-words', `${CASES}/wizard-words.txt`];

async function batch(command, lines, ...args) {
  const input = lines.map((line) => JSON.stringify(line)).join('\n');
  const { code, stdout } = await spellkeeper([command, '--batch', '-', ...args], { input });
  return {
    code,
    answers: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

it('draws and explains the best layout from the lists that it is given', async () => {
  const { code, stdout } = await spellkeeper(['solve', 'wand, ogv', ...LISTS]);
  expect([code, ...stdout.split('\n')]).toEqual([
    0,
    'W A N D',
    '      O',
    '      G',
    '',
    'WAND (Wizard Word)   24   (W 4 + A 1 + N 1 + D 2×2) × 2 + 4 dice',
    'DOG (Word)           10   D 2×2 + O 1 + G 2 + 3 dice',
    'Total                34',
    '',
    'WAND/...O/...G is proved to be the best.',
    '',
  ]);
});

it('gives layouts that score the same totals, and says which are proved', async () => {
  const rolls = [
    { dice: 'WXYZAERDS' },
    { dice: 'WXYZAERDS', keyDice: true },
    { dice: 'TRUTHQQVV', cobra: 'Truth' },
    { dice: 'QQ' },
    { dice: 'WANDOG?ET' },
    { dice: 'WANDOG?ETJINXSLOPE' },
  ];
  const { code, answers } = await batch('solve', rolls, '--time-ms', '20');
  expect(code).toBe(0);
  expect(answers.slice(0, 4)).toEqual([
    { layout: 'WXYZAERDS', total: 87, proved: true },
    { layout: 'WXYZAERDS', total: 113, proved: true },
    { layout: expect.any(String), total: 25, proved: true },
    { layout: '', total: 0, proved: true },
  ]);
  expect(answers.slice(4).map(({ proved }) => proved)).toEqual([true, false]);

  const scored = await batch(
    'score',
    rolls.map((roll, line) => ({ ...roll, ...answers[line] })),
  );
  expect(scored.answers.map(({ total }) => total)).toEqual(answers.map(({ total }) => total));
});

it('answers dice that cannot be rolled with the cause, and fails on a line that cannot be read', async () => {
  const lines = [
    { dice: 'WAND5' },
    { dice: '' },
    { dice: 'A???' },
    { dice: 'A'.repeat(19) },
    { layout: 'WAND' },
  ];
  const { code, answers } = await batch('solve', lines, ...LISTS);
  expect([code, ...answers.map(({ error }) => error.code)]).toEqual([
    1,
    'not-a-die',
    'no-dice',
    'too-many-wilds',
    'too-many-dice',
    'bad-line',
  ]);
});

it.each([
  [1, ['WAND5', ...LISTS]],
  [2, []],
  [2, ['WAND', '--time-ms', 'soon']],
])('exits with %i for %j', async (expected, args) => {
  expect(await spellkeeper(['solve', ...args])).toMatchObject({ code: expected, stdout: '' });
});
