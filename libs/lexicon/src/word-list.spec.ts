import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { LARGEST_WORD_LIST, readWordList, wordListFromText, wordListOf } from '.';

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
