import { englishDictionary } from '@spellkeeper/lexicon/bundled';

const ENDINGS = ['', 'é', 'aient', 'ßen', 'ów', 'œur', 'ørn', 'ación', 'ía', 'issez', 'ät', 'ułem'];

/** The file of a made-up language with many inflections: English stems with accented endings, out of order. */
export function languageFile(words: number): string {
  const stems = englishDictionary().words();
  // A prime stride visits every stem once a round, and shuffles them.
  const stem = (place: number): string => stems[(place * 7919) % stems.length]?.toLowerCase() ?? '';
  const ending = (place: number): string => ENDINGS[Math.floor(place / stems.length)] ?? '';
  return Array.from({ length: words }, (_, place) => stem(place) + ending(place)).join('\n');
}
