import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { eventsOf, openFriendly, solo } from './testing/friendly';
import { button, roll, spareDie, square, submit, table, wordBox } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

it('says that a game does not exist', async () => {
  const page = await browser.visitor(PHONE);
  browser.expectErrors(/404/);
  await visit(page, '/games/nowhere');
  await page.getByRole('heading', { name: 'There is no such page' }).waitFor();
  await expectAccessible(page);
});

it('keeps a half-made layout through a reload, and two tabs in step', async () => {
  const page = await browser.visitor();
  const address = await openFriendly(page, 'Ann', solo());
  const otherTab = await page.context().newPage();
  await visit(otherTab, address);

  await button(page, 'Roll the dice').dblclick();
  await wordBox(page).pressSequentially('wan');
  await page.reload();
  await square(page, 2, 4).getByRole('img').waitFor();
  await spareDie(page, 'D').click();
  await button(otherTab, 'Play for 20').dblclick();

  await table(page).getByText('Hand 2 of 3').waitFor();
  const types = (await eventsOf(page)).map(({ type }) => type);
  expect(types.slice(types.indexOf('DiceRolled'))).toEqual([
    'DiceRolled',
    'HandSubmitted',
    'DieAdded',
    'TurnBegan',
  ]);
  expect(await page.getByRole('main').getByRole('alert').count()).toBe(0);
});

it('says why a move from a tab that has fallen behind is refused', async () => {
  const page = await browser.visitor();
  const address = await openFriendly(page, 'Ann', solo());
  const behind = await page.context().newPage();
  await behind.routeWebSocket(/graphql/, () => {});
  await visit(behind, address);
  await roll(page);
  await button(behind, 'Roll the dice').click();
  await behind.getByRole('alert').getByText('perhaps in another tab').waitFor();
});

it('sends a move again when its answer is lost, and it happens once', async () => {
  const page = await browser.visitor();
  await openFriendly(page, 'Ann', solo());
  browser.expectErrors(/ERR_FAILED/);
  await page.routeWebSocket(/graphql/, () => {});
  await visit(page, page.url());
  await page.route('/graphql', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  expect(await roll(page)).toBe('WANDOGHEX');
  expect(await page.getByRole('main').getByRole('alert').count()).toBe(0);
});

it('says when the server has gone, and heals when it is back', async () => {
  const [ann, watcher] = [await browser.visitor(PHONE), await browser.visitor()];
  await visit(watcher, await openFriendly(ann, 'Ann', solo()));
  await roll(ann);
  await wordBox(ann).pressSequentially('wand');
  await button(ann, 'Play for 20').waitFor();

  browser.expectErrors(/WebSocket connection|ERR_CONNECTION/);
  await site.kill();
  await ann.getByText('Connection lost').waitFor();
  await site.restart();
  await ann.getByText('Connection lost').waitFor({ state: 'detached' });
  await submit(ann);
  await watcher.getByRole('list', { name: 'Players' }).getByText('20 for WAND').waitFor();
});
