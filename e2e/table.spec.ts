import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { ask } from './testing/friendly';
import { member, openBoard } from './testing/league-board';
import { heading, link, problem } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

const words = (page: Page, player: string) => page.getByLabel(`${player}’s words`);
const score = (page: Page) => page.getByRole('status', { name: 'Score' }).innerText();
const allSent = (page: Page) => page.getByText('All sent').waitFor();

async function hand(page: Page, player: string, typed: string, cobra = 'Truth') {
  await words(page, player).fill(typed);
  await button(page, new RegExp(`^${cobra}`)).click();
}

async function stored(page: Page, id: string) {
  const game = await ask(page, `{ game(id: "${id}") { status events { nodes { type body } } } }`);
  const hands = game.events.nodes.filter(({ type }) => type === 'HandSubmitted');
  return { status: game.status, layouts: hands.map(({ body }) => body.layout) };
}

it('scores a friendly on a phone, with the network cut in the middle', async () => {
  browser.expectErrors(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/);
  const page = await browser.visitor(PHONE);
  page.on('dialog', (leaving) => void leaving.accept());
  await visit(page, '/');
  await link(page, 'keep score with real dice').click();
  await page.getByLabel('Player 2', { exact: true }).fill('Bo');
  await page.getByLabel('Hands each', { exact: true }).fill('3');
  await page.getByLabel(/^Your name/).fill('Ann');
  await expectAccessible(page);
  await button(page, 'Create the game').click();

  await button(page, 'Start the game').click();
  const id = page.url().split('/').at(-1);

  await page.getByRole('radio', { name: 'Bo' }).check();
  await words(page, 'Bo').fill('wand dog');
  expect(await score(page)).toBe('34');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'DOG apart' }).check();
  expect(await score(page)).toBe('28');
  await button(page, 'Growth').click();
  await button(page, 'Growth').click();
  expect(await problem(page)).toMatch(/^Type the words first/);
  await page.getByText('Works with no network').waitFor();

  await page.context().setOffline(true);
  await words(page, 'Ann').fill('wxyzaerds');
  await page.getByRole('radio', { name: 'Yes' }).check();
  expect(await score(page)).toBe('113');
  await button(page, 'Truth').click();
  await words(page, 'Bo').fill('zorble');
  await button(page, 'Claim ZORBLE as a Wizard Word').click();
  await button(page, 'Truth').click();
  await button(page, 'Ann accepts').click();
  await page.reload();
  await page.getByText('No network: 3 entries kept on this phone').waitFor();
  await button(page, 'Type the rolls too').click();
  await page.getByLabel(/^The roll/).fill('c?teeeeeeeee');
  await hand(page, 'Ann', 'cat');

  // The first entry to get through loses its answer.
  let answersLost = 0;
  await page.context().route('**/graphql', async (route) => {
    if (answersLost > 0 || !route.request().postData()?.includes('scoreAtTable')) return route.fallback();
    answersLost++;
    await route.fetch();
    await route.abort();
  });
  await page.context().setOffline(false);
  await allSent(page);
  expect(answersLost).toBe(1);
  expect((await stored(page, id)).layouts).toEqual(['WAND/..../DOG.', 'WXYZAERDS', 'ZORBLE', 'CaT']);

  await button(page, 'No word').click();
  await button(page, 'Element').click();
  await hand(page, 'Ann', 'hex');
  await heading(page, 'Check the sheet').waitFor();
  await button(page, 'Undo').click();
  expect(await words(page, 'Ann').inputValue()).toBe('HEX');
  await button(page, 'E is the wild').click();
  await button(page, /as before/).click();
  await expectAccessible(page);
  await button(page, 'Agreed by Bo: hand it in').click();
  await page.getByText('Bo: confirmed on the scorer’s phone').waitFor();
  await allSent(page);
  expect(await stored(page, id)).toMatchObject({
    status: 'FINISHED',
    layouts: { 5: 'HEX', 6: 'HeX', length: 7 },
  });

  await link(page, /HEX/).click();
  await page.getByText('Real dice, typed in').first().waitFor({ state: 'attached' });
  await page.getByRole('img', { name: 'wild as E' }).first().waitFor();
});

it('moves a league board to a table, passes it to another phone, and loses nothing that the first had typed', async () => {
  browser.expectErrors(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/);
  const [organiser, olga, tom] = await Promise.all(
    ['Morgan', 'Olga', 'Tom'].map((name) => member(browser, name, PHONE)),
  );
  const address = await openBoard(organiser, [[olga], [tom]], { boards: 1, hands: 1 });
  const id = address.split('/').at(-1);
  await visit(organiser, address);
  await button(organiser, 'Play this board at a table').click();
  await link(organiser, 'Keep score').waitFor();
  await link(organiser, /^Board 1 of/).click();
  await organiser.getByText('it goes in on the scorer’s phone').waitFor();
  await visit(tom, '/my-turn');
  await link(tom, /^Take your seat at board 1/).waitFor();
  const { tableCode, seats } = await ask(
    organiser,
    `{ game(id: "${id}") { tableCode seats { player { name } } } }`,
  );
  const [first, second] = seats.map(({ player }) => player.name);

  const guest = await browser.visitor(PHONE);
  // As on a club's own network, which is plain HTTP.
  await guest.addInitScript('delete Navigator.prototype.serviceWorker; delete Crypto.prototype.randomUUID;');
  await visit(guest, `/score/${id}?code=${tableCode}`);
  await guest.getByLabel(/^Your name/).fill('Sam');
  await button(guest, 'Keep score on this phone').click();
  await button(guest, 'Start the game').click();
  await words(guest, first).waitFor();
  await allSent(guest);
  await guest.context().setOffline(true);
  await hand(guest, first, 'wand');
  await guest.getByText('Keep scoring, and do not reload.').waitFor();

  await visit(olga, `/score/${id}`);
  await heading(olga, 'Sam is keeping score').waitFor();
  await button(olga, 'Take over the scoring').click();
  await words(olga, first).waitFor();
  await guest.context().setOffline(false);
  await heading(guest, 'Entries that were not sent').waitFor();
  await visit(guest, '/rules/wxyzaerds');
  await link(guest, 'Open their sheet').waitFor();
  await guest.goBack();
  await guest.getByText(`${first} played WAND for 20 points.`).waitFor();
  await heading(guest, 'Olga is keeping score').waitFor();
  await expectAccessible(guest);
  await button(guest, 'Take over the scoring').click();
  await button(guest, 'Add them to the sheet').click();
  await hand(guest, second, 'cat');
  await button(guest, 'Hand it in without their agreement').click();

  await visit(tom, address);
  await button(tom, 'Confirm the sheet').click();
  await tom.getByText('Tom: confirmed').waitFor();
  await allSent(guest);
  expect(await stored(tom, id)).toEqual({ status: 'FINISHED', layouts: ['WAND', 'CAT'] });
});

it('offers again what a phone typed after the backup that the server has gone back to', async () => {
  browser.expectErrors(/ERR_CONNECTION|ERR_FAILED|WebSocket/);
  const page = await browser.visitor(PHONE);
  await visit(page, '/');
  await link(page, 'keep score with real dice').click();
  await page.getByLabel('Player 2', { exact: true }).fill('Bo');
  await page.getByLabel(/^Your name/).fill('Ann');
  await button(page, 'Create the game').click();
  await button(page, 'Start the game').click();
  const id = page.url().split('/').at(-1);
  await hand(page, 'Ann', 'wand');
  await allSent(page);

  await site.undoByBackup(async () => {
    await hand(page, 'Bo', 'cat');
    await hand(page, 'Ann', 'hex');
    await allSent(page);
  });
  await page.getByText('The server has gone back to a backup').waitFor();
  expect((await stored(page, id)).layouts).toEqual(['WAND']);
  await button(page, 'Add them to the sheet').click();
  await hand(page, 'Bo', 'dog');
  await allSent(page);
  expect((await stored(page, id)).layouts).toEqual(['WAND', 'CAT', 'HEX', 'DOG']);
});
