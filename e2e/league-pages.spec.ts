import { spellkeeper } from '../apps/cli/src/testing/spellkeeper';
import { expectAccessible } from './testing/accessibility';
import { DESKTOP, PHONE, visit } from './testing/browser';
import { openSample, openTab, standings, table } from './testing/organising';
import { heading, link } from './testing/people';

import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

beforeAll(async () => {
  await site.kill();
  const season = ['simulate', '--teams', '5', '--boards', '2', '--hands', '2', '--seed', '1'];
  expect(await spellkeeper(season, { database: site.database })).toMatchObject({ code: 0 });
  await site.restart();
});

async function sampleTable(screen = DESKTOP) {
  const page = await browser.visitor(screen);
  await openSample(page);
  return page;
}

it('leads from a number in the table to the hands behind it', async () => {
  const page = await sampleTable();
  await table(page).locator('tbody tr').first().getByRole('link', { name: /^\d+$/ }).last().click();
  await page
    .getByRole('table', { name: 'Results' })
    .getByRole('link', { name: /^(Won|Drew)/ })
    .first()
    .click();
  await link(page, 'Replay').first().click();
  await page.waitForURL('**/games/*/replay');
}, 120_000);

it('renders the table on the server, under a readable title', async () => {
  const live = await sampleTable();
  const page = await browser.visitor({ ...DESKTOP, javaScriptEnabled: false });
  await page.goto(live.url());
  const names = async (from = page) => (await standings(from)).map(([name]) => name).sort();
  expect(await names()).toEqual(await names(live));
  expect(await page.title()).toBe(`Table · ${await page.locator('h1').innerText()}, Season 1 · Spellkeeper`);
}, 120_000);

it.each([
  ['phone', PHONE],
  ['desktop', DESKTOP],
])(
  'has nothing for axe to find on any public page, on a %s',
  async (_, screen) => {
    const page = await sampleTable(screen);
    const season = page.url();
    const team = await table(page).locator('th a').first().getAttribute('href');
    await page.getByText('Why this order?').click();
    await expectAccessible(page);
    for (const tab of ['Fixtures', 'Crosstable', 'Places', 'Rota']) {
      await openTab(page, tab);
      await expectAccessible(page);
    }
    const inSeason = ['/fixtures/1', '/projector', '?after=1', team].map((path) => season + path);
    const elsewhere = [
      '/',
      '/leagues',
      '/leagues/new',
      '/clubs',
      '/my-turn',
      '/sign-in',
      '/setup',
      '/rules/wxyzaerds',
      '/rules/leagues',
      team!,
    ];
    for (const path of [...inSeason, ...elsewhere]) {
      await visit(page, path);
      await expectAccessible(page);
    }
    await page.locator('main a[href^="/clubs/"]').click();
    await heading(page, 'Teams').waitFor();
    await expectAccessible(page);
  },
  240_000,
);

it.each(['/rules/wxyzaerds', '/rules/leagues'])('lists every section of %s in its contents', async (path) => {
  const page = await browser.visitor();
  await visit(page, path);
  const sections = await page.locator('article h2').evaluateAll((all) => all.map(({ id }) => `#${id}`));
  const contents = page.getByRole('navigation', { name: 'Contents' }).getByRole('link');
  expect(sections.length).toBeGreaterThan(5);
  expect(await contents.evaluateAll((all) => all.map((entry) => entry.getAttribute('href')))).toEqual(
    sections,
  );
});
