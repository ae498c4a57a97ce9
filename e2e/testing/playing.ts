import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import type { Locator, Page } from 'playwright-core';

const SHORT_WORDS = englishDictionary()
  .words()
  .filter((word) => word.length === 3 || word.length === 4);

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const rack = (page: Page) => page.getByRole('group', { name: 'Your dice' });
export const mat = (page: Page) => page.getByRole('group', { name: 'Layout' });
export const wordBox = (page: Page) => page.getByRole('textbox', { name: 'Type a word' });
export const table = (page: Page) => page.getByRole('region', { name: 'The table' });
export const spareDie = (page: Page, letter: string) =>
  rack(page).locator(`[data-letter="${letter}"]`).first();
export const square = (page: Page, row: number, column: number) =>
  button(page, new RegExp(`^Row ${row}, column ${column}\\b`));
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });

/** The letters that the dice in a part of the page show, in order. */
export async function lettersIn(part: Locator): Promise<string> {
  const letters = await part
    .locator('[data-letter]')
    .evaluateAll((dice) => dice.map((die) => die.dataset.letter));
  return letters.join('');
}

/** Every word of three or four letters that these faces spell without the wild. */
export function wordsFrom(faces: string): string[] {
  const times = (text: string, letter: string) => text.split(letter).length;
  return SHORT_WORDS.filter((word) =>
    [...word].every((letter) => times(word, letter) <= times(faces, letter)),
  );
}

/** Rolls, and gives the faces. */
export async function roll(page: Page): Promise<string> {
  await button(page, 'Roll the dice').click();
  await rack(page).waitFor();
  return lettersIn(rack(page));
}

/** Plays whatever is laid, or passes if nothing is. */
export async function submit(page: Page) {
  if ((await lettersIn(mat(page))) === '') {
    await button(page, 'Pass').click();
    await button(page, 'Yes, pass').click();
  } else {
    await button(page, /^Play for/).click();
  }
  await rack(page).waitFor({ state: 'detached' });
}

/** Rolls, types a word if the dice hold one, and plays it. */
async function playHand(page: Page) {
  const [word = ''] = wordsFrom(await roll(page));
  await wordBox(page).pressSequentially(word);
  await submit(page);
}

/** Each page is a player's, on the game's address. They get ready if they must, and play until it has a result. */
export async function playToEnd(...pages: Page[]) {
  await Promise.all(pages.map(playOwnHands));
}

async function playOwnHands(page: Page) {
  await page.getByRole('list', { name: 'Players' }).waitFor();
  if (await button(page, 'Ready').isVisible()) await button(page, 'Ready').click();
  for (;;) {
    await button(page, 'Roll the dice').or(result(page)).waitFor();
    if (await result(page).isVisible()) return;
    await playHand(page);
  }
}
