import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { LARGEST_WORD_LIST, readWordList, siftWordList, wordListFromText, wordListOf } from '.';

describe('a word list', () => {
  it('has exactly the words that a set has', () => {
    const word = fc.stringMatching(/^[ABZ]{1,4}$/);
    fc.assert(
      fc.property(fc.array(word, { maxLength: 40 }), fc.array(word), (words, others) => {
        const list = wordListOf(words);
        for (const asked of [...words, ...others]) expect(list.has(asked)).toBe(words.includes(asked));
        expect(list.words()).toEqual([...new Set(words)].sort());
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each(['', 'CAT\nDOG', 'CAT\n', '\n', 'cat'])('does not find %j', (asked) => {
    expect(wordListFromText('CAT\nDOG').has(asked)).toBe(false);
  });

  it('is known by the SHA-256 of its text', () => {
    expect(wordListOf(['DOG', 'CAT', 'DOG']).hash).toBe(
      createHash('sha256').update('CAT\nDOG').digest('hex'),
    );
  });
});

describe('reading a file', () => {
  it.each([
    ['any case and order', 'dog\nCat\nDOG', 'CAT\nDOG'],
    ['Windows line ends and a byte order mark', '\uFEFFcat\r\ndog\r\n', 'CAT\nDOG'],
    ['old Mac line ends', 'cat\rdog', 'CAT\nDOG'],
    ['blank lines and stray spaces', '\n cat\t\n\n\u00A0dog \n', 'CAT\nDOG'],
    ['accents, composed or not', 'éclair\nnin\u0303o', 'ECLAIR\nNINO'],
    ['joined letters', 'cœur\nstraße', 'COEUR\nSTRASSE'],
    ['letters with a stroke', 'smørrebrød\nłódź\nđak\nħobż', 'DAK\nHOBZ\nLODZ\nSMORREBROD'],
    [
      'Icelandic, Dutch, Catalan and Turkish',
      'þýða\nĳs\ncol·legi\nİzmir\nılık',
      'COLLEGI\nIJS\nILIK\nIZMIR\nTHYDA',
    ],
    ['a spreadsheet’s one column', '"cat"\ndog;;\n,,\n"owl",', 'CAT\nDOG\nOWL'],
    ['invisible marks', 'c\u00ADat\n\u200Bdog', 'CAT\nDOG'],
    ['an empty file', '', ''],
  ])('takes %s', (_, file, text) => {
    expect(readWordList(file)).toMatchObject({ ok: true, value: { text } });
  });

  it.each(['ice cream', 'r2d2', 'it’s', 'кот'])('names the line that holds %s', (line) => {
    expect(readWordList(`cat\r\n\r\n${line}`)).toMatchObject({
      refusal: { code: 'not-a-word', message: expect.stringContaining(`Line 3, "${line}",`) },
    });
  });

  it('quotes only the start of a long line', () => {
    expect(readWordList('1'.repeat(9999)).refusal.message.length).toBeLessThan(150);
  });

  it('asks for UTF-8 when a letter was lost in decoding', () => {
    expect(readWordList('caf\uFFFD')).toMatchObject({ refusal: { code: 'word-list-not-text' } });
  });

  it('refuses a file past the limit, and states it', () => {
    expect(readWordList('A'.repeat(LARGEST_WORD_LIST + 1)).refusal.message).toContain('20,000,000');
  });
});

describe('sifting a file', () => {
  it('keeps the words, and says which lines it left out and why', () => {
    const file = 'côte\ncôté\nr2d2\n\npomme de terre\nest-ce\nl’eau\nchat/S\nкот\nc3po\nchien';
    const { list, size, repeats, leftOut } = siftWordList(file).value;
    expect([list.text, size, repeats]).toEqual(['CHIEN\nCOTE', 2, 1]);
    expect(leftOut.map(({ reason, examples }) => [reason, ...examples.map(({ line }) => line)])).toEqual([
      ['has a digit', 3, 10],
      ['has more than one word', 5],
      ['has a hyphen', 6],
      ['has an apostrophe', 7],
      ['has a sign that is not a letter', 8],
      ['has a letter with no form in A to Z', 9],
    ]);
  });

  it('counts every such line, and quotes the first twenty', () => {
    const [{ count, examples }] = siftWordList('a-b\n'.repeat(500)).value.leftOut;
    expect([count, examples.length]).toEqual([500, 20]);
  });
});
