import { readFileSync } from 'node:fs';
import { readWordList, wordListOf } from '@spellkeeper/lexicon';
import { checkWizardWords, formatLayout, parseLayout, scoreText, starterWizardWords } from '.';

const read = (name) => readFileSync(new URL(`testing/cases/${name}`, import.meta.url), 'utf8');
const wordLists = {
  dictionary: readWordList(read('words.txt')).value,
  wizardWords: readWordList(read('wizard-words.txt')).value,
};
const score = (layout, cobra = null, keyDice = false) => scoreText({ layout, cobra, keyDice }, wordLists);

describe('the scoring cases', () => {
  const cases = read('hands.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  it.each(cases)('$name', ({ layout, cobra, keyDice, expect: expected }) => {
    expect(score(layout, cobra, keyDice)).toMatchObject(
      expected === 'refused' ? { ok: false } : { value: expected },
    );
  });
});

describe('the explanation', () => {
  it('gives each die’s part in each formation', () => {
    const [wand, dog] = score('WAND/...o/...G').value.formations;
    expect(wand).toMatchObject({ direction: 'across', multiplier: 2, lengthBonus: 4 });
    expect(wand.dice.map(({ points }) => points)).toEqual([4, 1, 1, 4]);
    expect(dog.dice).toEqual([
      { row: 0, column: 3, letter: 'D', wild: false, points: 4, doubled: true },
      { row: 1, column: 3, letter: 'O', wild: true, points: -2, doubled: false },
      { row: 2, column: 3, letter: 'G', wild: false, points: 2, doubled: false },
    ]);
  });

  it('names the list that made each word count', () => {
    const { formations } = score('DOG.HEX.TRUTH.WXYZAERD.STU').value;
    expect(formations.map(({ list }) => list)).toEqual([
      'dictionary',
      'wizardWords',
      'rulebook',
      'rulebook',
      null,
    ]);
  });

  it.each([
    ['CAT/..X/..Q', 'unknown-word', 'TXQ, reading down,', 'TXQ', ['0,2', '1,2', '2,2']],
    ['DOG.AT', 'run-too-short', 'AT is too short', 'AT', ['0,4', '0,5']],
    ['DOG/...A', 'loose-die', 'The A at row 2, column 4', null, ['1,3']],
    ['DO?', 'bad-notation', '"?" at row 1, column 3', null, ['0,2']],
    ['dog', 'too-many-wilds', '3 wilds', null, ['0,0', '0,1', '0,2']],
    ['A'.repeat(51), 'layout-too-large', '50 columns', null, []],
    ['/'.repeat(5000), 'layout-too-large', '50 rows', null, []],
  ])('points at the fault, case %#', (layout, code, words, run, squares) => {
    const { refusal, fault } = score(layout);
    expect(refusal).toEqual({ code, message: expect.stringContaining(words) });
    expect([fault.run, fault.squares.map(({ row, column }) => `${row},${column}`)]).toEqual([run, squares]);
  });

  it('does not read the end of one row into the start of the next', () => {
    expect(score(`${'.'.repeat(47)}DOG/CAT`).value.total).toBe(15);
  });
});

it.each([
  ['', ''],
  ['WAND/...o/...G', 'WAND/...o/...G'],
  ['/..DOG//...CAT./', 'DOG./..../.CAT'],
])('writes %j back as the smallest rectangle', (text, written) => {
  expect(formatLayout(parseLayout(text).value)).toBe(written);
});

describe('Wizard Word lists', () => {
  it('refuses one that holds a Cobra Word', () => {
    expect(checkWizardWords(wordListOf(['HEX', 'TRUTH'])).refusal.message).toMatch(/^TRUTH is a Cobra Word/);
  });

  it('has a starter list that is canonical and allowed', () => {
    expect(readWordList(starterWizardWords.text).value.text).toBe(starterWizardWords.text);
    expect(checkWizardWords(starterWizardWords).ok).toBe(true);
    expect(starterWizardWords.has('BROOMSTIX')).toBe(true);
  });
});
