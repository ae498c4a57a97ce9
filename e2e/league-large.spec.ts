import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { ask } from './testing/friendly';
import { command, member } from './testing/league-board';
import { heading } from './testing/people';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

/** A double round robin, ready to start. Its teams have no players. */
async function league(name: string, size: number) {
  const page = await member(browser, name, PHONE);
  const teams = Array.from({ length: size }, (_, index) => `{ name: "${name} ${index + 1}" }`);
  const { address, currentSeason } = await command(
    page,
    'createLeague',
    `name: "${name}", settings: { boards: 1, stages: [{ format: ROUND_ROBIN, double: true }] }, teams: [${teams}]`,
    '... on League { address currentSeason { id teams { invitations { captainToken } } } }',
  );
  const start = () => command(page, 'startSeason', `seasonId: "${currentSeason.id}"`);
  return { page, start, path: `/leagues/${address}/seasons/1`, ...currentSeason };
}

const fixtureLinks = (page: Page) => page.locator('main a[href*="/fixtures/"]');
const linksInRounds = (page: Page) => page.locator('[id^="round-"] a[href*="/fixtures/"]');

it('shows a long season a stretch at a time, each at an address of its own', async () => {
  const { page, path, start } = await league('Long', 16);
  await start();
  for (const tab of ['fixtures', 'rota']) {
    await visit(page, `${path}/${tab}`);
    expect(await linksInRounds(page).count()).toBe(96);
    await page.getByText('Rounds 1 to 12 of 30').click();
    await page.getByRole('navigation', { name: 'Rounds' }).getByRole('link', { name: '29' }).click();
    await heading(page, 'Round 30').waitFor();
    expect(page.url()).toContain(`/${tab}?round=29`);
    expect(await linksInRounds(page).count()).toBe(16);
  }
  await page.getByText('Rounds 29 to 30 of 30').click();
  await expectAccessible(page);

  await visit(page, `${path}/crosstable?row=14`);
  await page.getByText('Rows 14 to 16 of 16').waitFor();
  expect(await fixtureLinks(page).count()).toBe(3 * 30);
}, 120_000);

it('shows a short season whole, and leaves a hidden tab alone until it is looked at', async () => {
  const { page, path, start } = await league('Short', 4);
  const hide = (hidden: boolean) =>
    page.evaluate(`
      Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    `);
  const onlooker = await browser.visitor();
  await visit(onlooker, `${path}/fixtures`);
  await visit(page, `${path}/fixtures`);
  await hide(true);
  await start();
  await heading(onlooker, 'Round 6').waitFor();
  await expectAccessible(onlooker);
  expect(await fixtureLinks(page).count()).toBe(0);
  await hide(false);
  await heading(page, 'Round 6').waitFor();
  expect(await fixtureLinks(page).count()).toBe(12);
}, 120_000);

it('previews afresh when a roster or the settings change', async () => {
  const { page, id, teams } = await league('Fresh', 5);
  const planned = async () => {
    const fields = 'preview { rounds { fixtures { moderatorTeam { name } } } }';
    const { preview } = await ask(page, `{ season(id: "${id}") { ${fields} } }`);
    return preview.rounds.flatMap(({ fixtures }) => fixtures);
  };
  const before = await planned();
  expect(before).toHaveLength(20);
  // A resting team is preferred for the duty, but only once it has a member to send.
  const everyones = await member(browser, 'Cap');
  for (const { invitations } of teams)
    await command(everyones, 'joinTeam', `token: "${invitations.captainToken}"`);
  expect(await planned()).not.toEqual(before);
  await command(
    page,
    'changeSeasonSettings',
    `seasonId: "${id}", settings: { stages: [{ format: ROUND_ROBIN, double: false }] }`,
  );
  expect(await planned()).toHaveLength(10);
});
