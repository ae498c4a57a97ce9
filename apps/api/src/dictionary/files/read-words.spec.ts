import { readWords } from './read-words';

const read = async (text) => {
  const words = await readWords({ text });
  return words.ok
    ? words.value.map((listed) => Object.values(listed).filter(Boolean).join('|'))
    : words.refusal.message;
};

it.each([
  ['no header', 'Zorp, a spell, small\ngnöx'],
  ['colons', '\uFEFFzorp: a spell, small\r\n\r\n GNOX \r\n'],
  ['pasted cells', 'zorp\ta spell, small\ngno\u0308x\t'],
  ['quotation marks', '"zorp","a spell, small"\n"gnox",""'],
  ['a title and a header', 'Our words\n\nMEANING;Notes;Wizard Word\na spell, small;x;zorp\n;;gnox'],
  ['a repeat', 'Word,Definition\nzorp,\ngnox,\nZORP,"a spell, small"'],
])('reads a file with %s', async (_, text) => {
  expect(await read(text)).toEqual(['ZORP|a spell, small', 'GNOX']);
});

it('tells a header from a word that looks like one', async () => {
  expect(await read('Wizard Words\nzorp')).toEqual(['ZORP']);
  expect(await read('zorp\nterm\ngnox')).toEqual(['ZORP', 'TERM', 'GNOX']);
});

it('reads a word’s kind', async () => {
  expect(await read('Word,Kind\nblog,ordinary word\nzorp,WIZARD')).toEqual(['BLOG|word', 'ZORP|wizard-word']);
});

it.each([
  ['zorp\n\ntruth', /^Row 3: TRUTH is a Cobra Word/],
  ['Word,Definition\nr2d2,a robot', /^Row 2, column “Word”: “r2d2” has a digit/],
  ['Word,Definition\n,a robot', /^Row 2, column “Word”: A word is needed/],
  ['Word,Kind\nzorp,noun', /^Row 2, column “Kind”: “noun” should be/],
  ['zorp, one\nzorp, two', /^Row 2: ZORP is further up too/],
  ['\n', /no words/],
  ['zorp\n'.repeat(20_000), /at most 5,000 words/],
])('refuses a whole file for one fault, and says where (%#)', async (text, message) => {
  expect(await read(text)).toMatch(message);
});
