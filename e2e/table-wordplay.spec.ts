import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { confirm, heading, link, problem } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

async function newGame(query: string, others: string[]): Promise<Page> {
  const page = await browser.visitor(PHONE);
  await visit(page, `/play?${query}`);
  for (const [place, name] of others.entries())
    await page.getByLabel(`Player ${place + 2}`, { exact: true }).fill(name);
  await page.getByLabel(/^Your name/).fill('Ann');
  await button(page, 'Create the game').click();
  return page;
}

async function setPuzzle(page: Page, text: string) {
  await page.getByRole('radio', { name: 'Things' }).check();
  await page.getByLabel('Your puzzle').fill(text);
  await button(page, 'Set the puzzle').click();
}

async function go(page: Page, pips: number, letters: string) {
  await button(page, `A throw of ${pips}`).click();
  const keys = page.getByRole('group', { name: 'The letter offered' });
  for (const letter of letters) await keys.getByRole('button', { name: letter }).click();
  await button(page, /^Offer /).click();
}

const board = (page: Page, reading: string) =>
  page.getByRole('img', { name: `The board: ${reading}` }).waitFor();

it('scores Wordplay with the network cut, and shows its puzzle on no screen', async () => {
  browser.expectErrors(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/);
  const page = await newGame('game=wordplay&where=table', ['Bo', 'Cy']);
  page.on('dialog', (leaving) => void leaving.accept());
  await button(page, 'Start the game').click();
  await page.getByRole('radio', { name: 'Bo' }).check();
  await button(page, 'I am Bo').click();
  await setPuzzle(page, 'Kettle');
  await page.getByText('All sent. Works with no network').waitFor();
  expect(await page.content()).not.toMatch(/kettle/i);

  await page.context().setOffline(true);
  await go(page, 4, 'TT');
  await go(page, 2, 'Z');
  await page.reload();
  await heading(page, /^Ann ?’s go/).waitFor();
  await button(page, 'Undo').click();
  await expectAccessible(page);
  await go(page, 2, 'K');
  await page.context().setOffline(false);
  await page.getByText('All sent').waitFor();

  const other = await browser.visitor(PHONE);
  const code = /Table code (\S+)/.exec(await page.getByText(/^Table code/).innerText())[1];
  await visit(other, `${page.url()}?code=${code}`);
  await button(other, 'Take over the scoring').click();
  await other.getByLabel('The puzzle, once more').fill('Bottle');
  await board(other, '6 letters: K, blank, T, T, blank, blank');
  expect(await other.content()).not.toMatch(/kettle/i);
  await button(other, 'Hide it, and go on').click();
  expect(await problem(other)).toMatch(/^That does not fit/);
  await other.getByLabel('The puzzle, once more').fill('kettle');
  await button(other, 'Hide it, and go on').click();
  await go(other, 1, 'EE');
  await go(other, 3, 'L');
  await heading(other, 'Pass the phone to Cy').waitFor();

  await link(page, 'Watch the game').click();
  await page.getByText('Won by Cy with 15 points').first().waitFor();
  await link(page, 'Replay so far').click();
  await heading(page, /^Replay:/).waitFor();
  await page.getByRole('slider').press('End');
  await board(page, 'KETTLE');
  await page.getByText('Cy offered L.').first().waitFor();
});

it('hides each player’s secrets as one phone is passed round', async () => {
  const page = await newGame('game=wordplay&where=passing', ['Bo', 'Cy']);
  const curtain = page.getByRole('region', { name: 'Pass the phone' });
  const rack = page.getByRole('group', { name: 'Your rack' });
  await button(page, /^I am /).click();
  await setPuzzle(page, 'Jaw');
  await board(page, '3 letters');
  const guesser = await curtain.getByRole('heading').innerText();
  expect(await page.content()).not.toMatch(/\bjaw\b/i);
  expect(await rack.count()).toBe(0);
  await expectAccessible(page);

  await button(page, /^I am /).click();
  await button(page, 'Throw the die').click();
  await page.getByText('Choose a letter to offer').waitFor();
  await rack
    .getByRole('button', { name: /^Offer (\d )?[^JAW\d]/ })
    .first()
    .click();
  expect(await curtain.getByRole('heading').innerText()).not.toBe(guesser);
  expect(await rack.count()).toBe(0);
});

it('plays Wxyzaerds on one phone', async () => {
  const page = await newGame('where=passing', ['Bo']);
  await button(page, 'Roll the dice').click();
  await button(page, 'Roll the dice').waitFor({ state: 'detached' });
  const first = (await page.getByRole('status').filter({ hasText: '’s turn' }).innerText()).split(/\W/)[0];
  await confirm(page, 'Resign', 'Yes, resign');
  await heading(page, `${first === 'Ann' ? 'Bo' : 'Ann'} won`).waitFor();
});

it('takes final scores alone', async () => {
  const page = await newGame('where=table', ['Bo']);
  const dialog = page.getByRole('dialog');
  await button(page, 'Enter final scores alone').click();
  await dialog.getByLabel('Ann').fill('400');
  await dialog.getByLabel('Bo').fill('400');
  await dialog.getByLabel('The best scores are level').selectOption('Bo won the play-off');
  await expectAccessible(page);
  await button(page, 'Put them on the sheet').click();
  await button(page, 'Agreed by Bo: hand it in').click();
  await heading(page, 'Bo won').waitFor();
  expect(await page.getByRole('list', { name: 'Players' }).innerText()).toMatch(/Ann[^]*400[^]*Bo[^]*400/);
  await page.getByText('All sent').waitFor();
  const id = page.url().split('/').at(-1);
  const sheet = await page.request.get(`/files/game-scoresheet/${id}.csv`);
  expect(await sheet.text()).toMatch(/Name,Total\s+Ann,400\s+Bo,400/);
  expect(await (await page.request.get(`/games/${id}/scoresheet`)).text()).toContain('Entered as 400 to 400');
});
