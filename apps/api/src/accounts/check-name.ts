import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { composed } from '@spellkeeper/sheets';

export const LONGEST_NAME = 60;

// Controls, line breaks, halves of characters, and marks that turn the text around them. Joiners stay,
// since Persian and emoji are spelt with them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

export function isPlain(line: string): boolean {
  return !UNSAFE.test(line);
}

export function isVisible(text: string): boolean {
  return VISIBLE.test(text);
}

export function tidyName(text: string): string {
  return composed(text)
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}

/** A name as it is to be stored. */
export function checkName(
  text: string,
  of: 'player' | 'team' | 'club' | 'league' | 'venue' | 'set' | 'base dictionary' | 'token',
): Checked<string> {
  const name = tidyName(text);
  if (!isVisible(name)) return refuse('name-missing', `A ${of} needs a name.`);
  if ([...name].length > LONGEST_NAME) {
    return refuse('name-too-long', `A ${of}'s name can be at most ${LONGEST_NAME} characters long.`);
  }
  if (!isPlain(name)) {
    return refuse(
      'name-not-plain',
      `A ${of}'s name cannot hold line breaks, control characters or marks that change the direction of text.`,
    );
  }
  return valid(name);
}
