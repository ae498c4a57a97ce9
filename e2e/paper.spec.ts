import { createServer } from 'node:http';
import { awkwardLeague, Client } from '@spellkeeper/api/testing';
import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { link } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

let organiser, league, season;

beforeAll(async () => {
  organiser = await new Client(site.url).asMember('Olive');
  league = await awkwardLeague(organiser);
  season = `/leagues/${league.address}/seasons/1`;
});

async function asOrganiser(): Promise<Page> {
  const page = await browser.visitor(PHONE);
  const [name, value] = organiser.cookie.split(/=(.*)/);
  await page.context().addCookies([{ name, value, url: site.url }]);
  return page;
}

async function pagesOn(page: Page) {
  const count = async (format: string) =>
    (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)?.length;
  return { A4: await count('A4'), Letter: await count('Letter') };
}

it('prints a round’s scoresheets, a page to a board, with no line-up that is still hidden', async () => {
  const { fixture } = await organiser.query(
    `{ fixture(id: "${league.fixtureId(1)}") { lineUps { id eligiblePlayers { id } } } }`,
  );
  const handIn = ({ id, eligiblePlayers }) =>
    organiser.send(
      'mutation ($commandId: ID!, $id: ID!, $boards: [[ID!]!]!) { handInLineUp(commandId: $commandId, lineUpId: $id, boards: $boards) { __typename } }',
      { id, boards: eligiblePlayers.map((player) => [player.id]) },
    );
  expect(await handIn(fixture.lineUps[0])).toEqual({ __typename: 'Fixture' });

  const page = await asOrganiser();
  await visit(page, `${season}/fixtures`);
  await page.getByText('Print, download or subscribe').click();
  await page.getByRole('group', { name: 'This round' }).getByRole('link', { name: 'Scoresheets' }).click();
  await page.getByText('The QR codes will work only on this computer').waitFor();
  expect(await page.content()).not.toContain('Zoë');
  expect(await page.locator('[data-url]').nth(1).getAttribute('data-url')).toContain(
    `${site.url}/score/${league.fixtureId(1)}-2`,
  );

  await handIn(fixture.lineUps[1]);
  await page.reload();
  await page.getByRole('columnheader', { name: 'Zoë Müller' }).waitFor();
  expect(await pagesOn(page)).toEqual({ A4: 4, Letter: 4 });
});

it('prints a blank scoresheet on one page, and the board for tiles on two', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/print/wordplay');
  await expectAccessible(page);
  expect(await pagesOn(page)).toEqual({ A4: 1, Letter: 1 });
  await visit(page, '/print/wordplay-board');
  expect(await pagesOn(page)).toEqual({ A4: 2, Letter: 2 });
});

it('gives a person a calendar address that they can renew', async () => {
  const page = await asOrganiser();
  await visit(page, '/account');
  await button(page, 'Add to my calendar').click();
  const address = page.getByLabel('Calendar address');
  const old = await address.inputValue();
  await button(page, 'Renew my addresses').click();
  await page.getByText('Your old addresses have stopped working').waitFor();
  expect((await fetch(old)).status).toBe(404);
  expect(await (await fetch(await address.inputValue())).text()).toContain('SUMMARY:Moderate: ');
});

it('downloads the table, and shows it on a club’s own site, where it keeps up by itself', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, season);
  const download = page.waitForEvent('download');
  await link(page, 'Download the table as Excel').click();
  expect((await download).suggestedFilename()).toMatch(/season-1-table\.xlsx$/);
  await button(page, 'Embed').click();
  const snippet = await page.getByLabel('HTML to paste').inputValue();

  const html = `<link rel="icon" href="data:,">${snippet}<iframe src="${site.url}${season}"></iframe>`;
  const club = createServer((_, response) =>
    response.setHeader('content-type', 'text/html; charset=utf-8').end(html),
  );
  await new Promise((listening) => club.listen(0, '127.0.0.1', listening));
  try {
    const clubUrl = `http://127.0.0.1:${club.address().port}/`;
    browser.expectErrors(new RegExp(`another host: ${clubUrl}$|frame-ancestors 'none'`));
    await page.clock.install();
    await page.goto(clubUrl);
    const [embedded, refused] = page.mainFrame().childFrames();
    await embedded.getByRole('rowheader', { name: '<b>Owls & Co' }).waitFor();
    expect(await refused.getByText('Spellkeeper').count()).toBe(0);

    await league.record(2, { forfeit: { absent: ['HOME'] } });
    await page.clock.runFor(15_000);
    await embedded
      .getByRole('row', { name: /^1 - 1 2 2$/ })
      .or(embedded.getByRole('row', { name: /^1 - 1 1 0 0 2 0 2$/ }))
      .waitFor();
  } finally {
    club.close();
  }
});
