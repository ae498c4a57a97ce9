import type { Page } from 'playwright-core';
import { button } from './playing';

async function sayInDialog(page: Page, words: string, goingAhead: string) {
  await page.getByRole('dialog').getByRole('textbox').fill(words);
  await button(page, goingAhead).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Presses a button that asks for a reason or an answer, gives it, and goes ahead. */
export async function say(page: Page, asking: string, words: string, goingAhead: string) {
  await button(page, asking).click();
  await sayInDialog(page, words, goingAhead);
}

/** Chooses a ruling on the form, and gives the text of its preview. */
export async function previewRuling(page: Page, label: string | RegExp): Promise<string> {
  await page.getByRole('radio', { name: label }).check();
  await button(page, 'See what would change').click();
  return page.getByRole('region', { name: 'What would change' }).innerText();
}

export function confirmRuling(page: Page, reason: string) {
  return sayInDialog(page, reason, 'Make the ruling');
}
