// What could move a terminal's cursor, change its colours, break a line or reverse the text around it.
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Users' text with its control characters spelt out. The escapes are JSON's own, so JSON parses unchanged. */
export function harmless(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
