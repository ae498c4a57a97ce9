/** For a box that a puzzle is typed into. Spell-checkers, writing aids and autofill send away or remember what they see. */
export const PRIVATE_TEXT = {
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
  writingsuggestions: 'false',
  'data-gramm': 'false',
};
