import type { Page } from 'playwright-core';
import { button } from './playing';

/** In a mishap's open dialog, gives a reason and asks for the effects. */
export async function seeEffects(page: Page, reason = 'It could not be helped.') {
  await page.getByRole('dialog').getByLabel('Reason').fill(reason);
  await button(page, 'See what changes').click();
}

/** The same, and then goes ahead. Gives the effects that were shown. */
export async function recordMishap(page: Page, action: string, reason?: string): Promise<string> {
  const dialog = page.getByRole('dialog');
  await seeEffects(page, reason);
  await button(page, action).waitFor();
  const effects = await dialog.innerText();
  await button(page, action).click();
  await dialog.waitFor({ state: 'detached' });
  return effects;
}
