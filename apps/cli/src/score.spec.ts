import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { spellkeeper } from './testing/spellkeeper';

const CASES = resolve('libs/wxyzaerds/src/testing/cases');
const folder = mkdtempSync(join(tmpdir(), 'spellkeeper-score-'));
afterAll(() => rmSync(folder, { recursive: true }));

const score = (...args) => spellkeeper(['score', ...args]);
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

it('explains a hand from the bundled lists', async () => {
  const { code, stdout } = await score('WAND/...o/...G//TRUTH', '--cobra', 'Truth');
  expect([code, ...stdout.split('\n')]).toEqual([
    0,
    'WAND (Wizard Word)   24   (W 4 + A 1 + N 1 + D 2×2) × 2 + 4 dice',
    'TRUTH (Word)         12   T 1 + R 1 + U 1 + T 1 + H 3 + 5 dice',
    'DOG (Word)            7   D 2×2 + o -2 + G 2 + 3 dice',
    'Cobra Word           13',
    'Total                56',
    '',
  ]);
});

it('answers in JSON', async () => {
  const { stdout } = await score('WXYZAERDS', '--key-dice', '--json');
  expect(JSON.parse(stdout)).toEqual({
    total: 113,
    formations: [{ text: 'WXYZAERDS', kind: 'wizard-word', points: 113 }],
  });
});

it('exits with 1 for a refused layout, and names the run', async () => {
  const { code, stdout, stderr } = await score('DGO', '--json');
  expect(JSON.parse(stdout)).toEqual({ error: { code: 'unknown-word', message: stderr.trim() } });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^DGO is not/)]);
});

it('answers all the scoring cases in a batch, with their own lists', async () => {
  const hands = join(CASES, 'hands.jsonl');
  const lists = ['--words', join(CASES, 'words.txt'), '--wizard-words', join(CASES, 'wizard-words.txt')];
  const { code, stdout } = await score('--batch', hands, ...lists);
  const refusal = { error: { code: expect.any(String), message: expect.any(String) } };
  const expected = jsonLines(readFileSync(hands, 'utf8')).map((hand) =>
    hand.expect === 'refused' ? refusal : hand.expect,
  );
  expect([code, jsonLines(stdout)]).toEqual([0, expected]);
});

it('replaces the bundled lists, and keeps a batch in step past lines that it cannot read', async () => {
  const lines = [
    '{"layout":"CAFE"}',
    '',
    'DOG',
    'null',
    '{"layout":"CAFE","cobra":"fire"}',
    '{"layout":"WAND"}',
  ];
  const lists = ['--words', file('french.txt', '\uFEFFcafé\r\n'), '--wizard-words', file('none.txt', '')];
  const input = `\uFEFF${lines.join('\r\n')}`;
  const { code, stdout, stderr } = await spellkeeper(['score', '--batch', '-', ...lists], { input });
  const answers = jsonLines(stdout).map(({ total, error }) => total ?? error.code);
  expect(answers).toEqual([12, 'bad-line', 'bad-line', 'unknown-cobra-face', 'unknown-word']);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/none.txt has no words in it.\nLine 3 of .* not valid JSON/),
  ]);
});

it.each([
  ['a missing file', 1, 'no such file', ['DOG', '--words', join(folder, 'absent.txt')]],
  [
    'a line that is not a word',
    1,
    'Line 2, "ice cream"',
    ['DOG', '--words', file('bad.txt', 'dog\nice cream')],
  ],
  ['UTF-16', 1, 'UTF-8', ['DOG', '--words', file('wide.txt', Buffer.from('dog', 'utf16le'))]],
  ['too large a list', 1, '20 MB', ['DOG', '--words', file('huge.txt', Buffer.alloc(20_000_001, 'a'))]],
  ['a Cobra Word among Wizard Words', 1, 'TRUTH is a', ['DOG', '--wizard-words', file('cobra.txt', 'truth')]],
  ['an unknown Cobra face', 2, 'providence, formula', ['DOG', '--cobra', 'fire']],
  ['no layout', 2, 'either a layout or --batch', []],
  ['both a layout and a batch', 2, 'either a layout or --batch', ['DOG', '--batch', '-']],
])('explains %s', async (_, code, words, args) => {
  expect(await score(...args)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(words) });
});
