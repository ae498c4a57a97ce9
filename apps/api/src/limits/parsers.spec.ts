import { runInNewContext } from 'node:vm';
import { readWordList, siftWordList } from '@spellkeeper/lexicon';
import { readFingerprint } from '@spellkeeper/record';
import { readContents, readDates, readEntrants, readResults, tidy, timeIn } from '@spellkeeper/sheets';
import { diceFromText } from '@spellkeeper/solver';
import { foldPuzzle } from '@spellkeeper/wordplay';
import { parseLayout } from '@spellkeeper/wxyzaerds';
import fc from 'fast-check';
import { checkName } from '../accounts/check-name';
import { slug } from '../clubs/address';
import { checkDefinition, checkWord } from '../dictionary/rules/words';
import { docketOf, placeOfDispute } from '../disputes/ids';
import { fileName } from '../downloads/file-name';
import { placeOfBoard, placeOfFixture, placeOfLineUp } from '../leagues/ids';
import { checkProse } from '../ledger/check-prose';

// FUZZ=100 runs a hundred times as long.
const EFFORT = Number(process.env.FUZZ ?? 1);

const AWKWARD = [
  ...' \t\n\r",;|:.-/\'’=(?*#019aAé½',
  ...[
    '\0',
    '\ud83c',
    '\u202e',
    '\u200b',
    '\u00a0',
    '\u0301\u0316',
    '\ufdfa',
    '🧙',
    '\r\n',
    '""',
    ' - ',
    ' and ',
  ],
  ...['__proto__', 'constructor', '1e+999'],
];
const DATES = [
  '2031',
  '-09',
  '/30',
  'Sept ',
  'Tue ',
  '29 Feb',
  'th',
  ' at ',
  'T19:30',
  ':00',
  '7 pm',
  'Z',
  '+01:00',
  '48000',
];
const SHEETS = [
  ...[
    'Team,Player,Captain\n',
    'Round,Date,Home,Away,Home score,Away score\n',
    'Home\tScore\tAway\n',
    'sep=;\n',
    'Name,Club\n',
  ],
  ...[
    'Owls,Ann,yes\n',
    '1,3/4/31,Owls,Bats,2,1\n',
    'Owls\t2-1\tBats\n',
    'Owls: Ann, Bo\n',
    'Owls v Bats',
    'Round 2\n',
    '(c)',
    'bye',
    'w/o',
  ],
];

const cell = (text) => ({ text: tidy(text), place: 'A1' });
const firstChoice = ({ choices }) => choices[0].id;
const always = (read) => (text) => ({ ok: true, value: read(text) });

/** Each parser, with the pieces that its language is made of. */
const PARSERS = {
  layouts: [parseLayout, ['WAND', 'w', '....']],
  'typed dice': [diceFromText, ['WANDOG', 'et']],
  puzzles: [foldPuzzle, ['ISLE OF ', 'Straße']],
  dates: [(text) => readDates(text.split('|').map(cell), 2031, firstChoice), DATES],
  times: [(text) => timeIn(cell(text), firstChoice), DATES],
  'rosters, fixtures and team lines': [(text) => readContents([text], false), SHEETS],
  results: [readResults, SHEETS],
  entrants: [readEntrants, SHEETS],
  'word lists': [(text) => (siftWordList(text).ok ? readWordList(text) : { ok: true }), ['wand\n', 'Straße']],
  words: [checkWord, ['wand']],
  definitions: [checkDefinition, ['A stick.']],
  names: [(text) => checkName(text, 'team'), ['Owls']],
  reasons: [checkProse, ['It rained.']],
  fingerprints: [always(readFingerprint), ['3f2a', 'SHA256:']],
  ids: [
    always((id) =>
      [placeOfFixture, placeOfBoard, placeOfLineUp, placeOfDispute, docketOf].map((read) => read(id)),
    ),
    ['season', '-1', '-home', '.2'],
  ],
  addresses: [always((name) => expect(slug(name.slice(0, 60), 'club')).toMatch(/^[^\s/?#%.]+$/)), ['Owls']],
  'file names': [
    always((name) => expect(fileName(name, 'csv')).toMatch(/^[\p{L}\p{M}\p{N}-]+\.csv$/u)),
    ['Owls'],
  ],
};

// At this length, work that grows with the square of it takes minutes, and the rest takes a small part of the cap.
const LONG = 250_000;
const CAP_MS = Number(process.env.FUZZ_CAP_MS ?? 10_000);

function expectAnswer(parse, text): void {
  // Nothing else can interrupt a regular expression.
  const answer = runInNewContext('read()', { read: () => parse(text) }, { timeout: CAP_MS });
  if (answer.ok) return;
  expect(answer.refusal.code).toMatch(/^[a-z0-9-]+$/);
  expect(answer.refusal.message.length).toBeLessThan(500);
}

describe.each(Object.entries(PARSERS))('the parser of %s', (_, [parse, own]) => {
  const piece = fc.oneof(fc.constantFrom(...own), fc.constantFrom(...AWKWARD));
  const pieces = (maxLength) => fc.array(piece, { maxLength, size: 'max' }).map((parts) => parts.join(''));

  it('gives a value or a short refusal for any text', () => {
    const texts = fc.oneof(pieces(5), pieces(25), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(texts, (text) => expectAnswer(parse, text)),
      { seed: 1, numRuns: 100 * EFFORT },
    );
  });

  it('gets through a letter with a hundred thousand accents', () =>
    expectAnswer(parse, `a${'\u0301\u0316'.repeat(LONG / 2)}`));

  it('gets through a long text that repeats itself', () => {
    const repeating = fc
      .tuple(pieces(3), pieces(2).filter(Boolean), pieces(2))
      .map(([before, middle, after]) => ({ before, middle, after }));
    fc.assert(
      fc.property(repeating, ({ before, middle, after }) =>
        expectAnswer(parse, before + middle.repeat(LONG / middle.length) + after),
      ),
      { seed: 2, numRuns: 2 * EFFORT, endOnFailure: true },
    );
  });
});
