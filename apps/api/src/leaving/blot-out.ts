const SYNTAX = /[$()*+.?[\\\]^{|}]/g;
const SHORTEST = 2;
/** Scripts that leave no spaces between words are left out, so that a name in one is found within a sentence. */
const WITHIN_WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}]`;

/**
 * Puts a stand-in wherever a text has one of these names as whole words.
 * A name of one word must have its capitals too, or erasing Will would change every "will".
 */
export function blotOut(names: readonly string[], standIn: string): (text: string) => string {
  const patterns = names
    .filter((name) => [...name].length >= SHORTEST)
    .toSorted((one, other) => other.length - one.length)
    .map((name) => {
      const words = name.replace(SYNTAX, '\\$&').replaceAll(' ', '\\s+');
      return new RegExp(`(?<!${WITHIN_WORD})${words}(?!${WITHIN_WORD})`, /[ @]/.test(name) ? 'giu' : 'gu');
    });
  // Stored text has no NUL, and marking with one keeps a later name from matching inside the stand-in.
  return (text) =>
    patterns.reduce((marked, pattern) => marked.replace(pattern, '\0'), text).replaceAll('\0', standIn);
}
