import { refuse, valid, type Checked } from '@spellkeeper/decider';

/** Every game of seven rounds or more uses all of these. */
export const CATEGORIES = [
  'Countries',
  'Cities and Towns',
  'Things',
  'Animals',
  'Famous People',
  'Places',
  'Geographical Features',
] as const;

export const LONGEST_CATEGORY = 40;

function tidy(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** The category that was meant, whatever its case or spacing. */
export function findCategory(typed: string, categories: readonly string[]): string | undefined {
  const wanted = tidy(typed).toLowerCase();
  return categories.find((category) => category.toLowerCase() === wanted);
}

/** The name of a category that is to join the seven and those `added` before it. */
export function checkNewCategory(typed: string, added: readonly string[]): Checked<string> {
  const name = tidy(typed);
  if (name.length > LONGEST_CATEGORY)
    return refuse('category-too-long', `A category’s name has at most ${LONGEST_CATEGORY} characters.`);
  if (!/[\p{L}\p{N}]/u.test(name)) return refuse('category-unnamed', 'A category needs a name.');
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name))
    return refuse('category-not-plain', 'A category’s name cannot hold control characters.');
  const same = findCategory(name, [...CATEGORIES, ...added]);
  return same ? refuse('category-exists', `${same} is a category already.`) : valid(name);
}
