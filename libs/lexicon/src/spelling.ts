const PLAIN = /^[A-Z]+$/;

// Unicode does not take these apart into a letter and an accent.
// prettier-ignore
const PLAIN_FORMS: Readonly<Record<string, string>> = {
  Æ: 'AE', Œ: 'OE', Ĳ: 'IJ', ẞ: 'SS', Þ: 'TH', Ø: 'O', Ł: 'L', Ŀ: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Ŧ: 'T',
  Ŋ: 'N', Ɓ: 'B', Ɗ: 'D', Ƙ: 'K', Ƴ: 'Y',
};

/** A word as dice spell it, in capitals and without accents; null if it is not made of letters alone. */
export function spell(word: string): string | null {
  const capitals = word.toUpperCase();
  if (PLAIN.test(capitals)) return capitals;
  const folded = capitals
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    // Catalan's raised dot only says how the two are spoken.
    .replaceAll('L·L', 'LL')
    .replace(/[^A-Z]/g, (letter) => PLAIN_FORMS[letter] ?? letter);
  return PLAIN.test(folded) ? folded : null;
}
