import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { DESKTOP, visit, type Browser } from './browser';
import { button } from './playing';

export const PASSWORD = 'a long enough password';

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });

/** The refusal on the page. Next has an alert of its own, outside `main`, for announcing a new page. */
export const problem = (page: Page) => page.getByRole('main').getByRole('alert').innerText();

const newEmail = () => `${randomUUID()}@example.org`;

/** Fills in the sign-up form that the page is showing, and gives the e-mail address. */
export async function signUp(page: Page, name: string): Promise<string> {
  const email = newEmail();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, /^Sign up/).click();
  await link(page, `Account: ${name}`).waitFor();
  return email;
}

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel('I have an account').check();
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, /^Sign in/).click();
}

/** A newcomer who opens an invitation link, signs up and lands on the team's page. */
export async function newPlayer(
  browser: Browser,
  invitation: string,
  name: string,
  screen = DESKTOP,
): Promise<Page> {
  const page = await browser.visitor(screen);
  await visit(page, invitation);
  await signUp(page, name);
  await page.getByText('You are in this team').waitFor();
  return page;
}

/** Presses a button that asks first, and then the one that goes ahead. */
export async function confirm(page: Page, asking: string, goingAhead: string) {
  await button(page, asking).first().click();
  await page.getByRole('dialog').getByRole('button', { name: goingAhead, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Gives a check that fails if the page has been loaded afresh since this call. */
export async function watchForReload(page: Page) {
  await page.evaluate('window.neverReloaded = true');
  return async () => expect(await page.evaluate('window.neverReloaded')).toBe(true);
}
