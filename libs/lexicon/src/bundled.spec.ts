import { englishDictionary } from './bundled';

const among = (words) => words.split(' ').filter((word) => englishDictionary().has(word));

it('has every dialect, and words whose accents were folded', () => {
  expect(among('COLOR COLOUR ANALYSE ECLAIR ZYGOTE AARDVARK')).toHaveLength(6);
});

it('leaves out capitalised entries, abbreviations, single letters and slurs', () => {
  expect(among('OK STRAYA KHZ KB CSC HHD B WOP DAGO')).toEqual([]);
});

it('is canonical, and holds about 115,000 words', () => {
  const words = englishDictionary().words();
  expect(words.filter((word, place) => !/^[A-Z]{2,}$/.test(word) || word <= words[place - 1])).toEqual([]);
  expect(words.length).toBeGreaterThan(115_000);
});
