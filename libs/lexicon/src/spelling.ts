const PLAIN = /^[A-Z]+$/;

// Unicode does not take these apart into a letter and an accent.
const PLAIN_FORMS: Readonly<Record<string, string>> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', ẞ: 'SS' };

/** A word as dice spell it, in capitals and without accents; null if it is not made of letters alone. */
export function spell(word: string): string | null {
  const capitals = word.toUpperCase();
  if (PLAIN.test(capitals)) return capitals;
  const folded = capitals
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .replace(/[^A-Z]/g, (letter) => PLAIN_FORMS[letter] ?? letter);
  return PLAIN.test(folded) ? folded : null;
}
