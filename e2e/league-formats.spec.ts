import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { recordMishap } from './testing/mishaps';
import { invitation, openTab, standings, startSeason } from './testing/organising';
import { confirm, heading, link, newPlayer, signUp } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

async function newOrganiser(name: string): Promise<Page> {
  const page = await browser.visitor(PHONE);
  await visit(page, '/leagues/new');
  await signUp(page, 'Olive Organiser');
  await page.getByLabel('League name').fill(name);
  return page;
}

async function openDivision(page: Page, name: string) {
  const division = page.getByRole('navigation', { name: 'Divisions' }).getByRole('link', { name });
  await division.click();
  await division.and(page.locator('[aria-current]')).waitFor();
}

/** Goes from a table to the fixture that is due between two teams, records that some did not come, and goes back. */
async function forfeit(page: Page, teams: [string, string], ...absent: string[]) {
  const [one, other] = teams;
  await link(page, 'Line-ups due').filter({ hasText: one }).filter({ hasText: other }).click();
  await confirm(page, 'Close the line-ups now', 'Close them');
  await button(page, 'Record a forfeit').click();
  for (const team of absent) await page.getByRole('dialog').getByLabel(team).check();
  await recordMishap(page, 'Record the forfeit');
  await page.goBack();
}

it('plays out two divisions and a relegation play-off, and starts the next season with the right teams', async () => {
  const page = await newOrganiser('County');
  await button(page, 'Add a division').click();
  await page.getByLabel('Its name').first().fill('Premier');
  await page.getByRole('textbox', { name: 'Teams', exact: true }).nth(0).fill('Ash\nBeech\nCedar');
  await page.getByRole('textbox', { name: 'Teams', exact: true }).nth(1).fill('Damson\nElm');
  await page.getByLabel('Boards in a fixture').fill('1');
  await expectAccessible(page);
  await button(page, 'Create the league').click();
  for (const team of ['Ash', 'Beech', 'Cedar', 'Damson', 'Elm']) {
    const captain = await newPlayer(
      browser,
      await invitation(page, team, 'the captain'),
      `Captain ${team[0]}`,
    );
    await captain.close();
  }
  await startSeason(page);

  await forfeit(page, ['Beech', 'Cedar'], 'Beech', 'Cedar');
  await forfeit(page, ['Ash', 'Beech'], 'Beech');
  await forfeit(page, ['Ash', 'Cedar'], 'Cedar');
  await heading(page, 'Relegation play-off').waitFor();
  await forfeit(page, ['Beech', 'Cedar'], 'Beech');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Beech' })
    .getByText('Relegated', { exact: true })
    .waitFor();
  await expectAccessible(page);
  await openDivision(page, 'Division 2');
  await forfeit(page, ['Damson', 'Elm'], 'Damson');
  await page.getByRole('region', { name: 'Champion' }).getByRole('heading', { name: 'Elm' }).waitFor();

  await openTab(page, 'Organise');
  await button(page, 'Set up season 2').click();
  expect(await page.getByRole('dialog').innerText()).toMatch(
    /Elm\s+Promoted\s+Staying: Ash and Cedar[^]*Beech\s+Relegated\s+Staying: Damson/,
  );
  await button(page, 'Add the season').click();
  await heading(page, 'Invite the teams').waitFor();
  await startSeason(page);
  expect(page.url()).toMatch(/seasons\/2$/);
  const teams = async () => (await standings(page)).map(([team]) => team);
  expect(await teams()).toEqual(['Ash', 'Cedar', 'Elm']);
  await openDivision(page, 'Division 2');
  expect(await teams()).toEqual(['Beech', 'Damson']);
}, 120_000);

it('runs a one-day event from its template, with a bye handed over before the round opens', async () => {
  const page = await newOrganiser('Saturday');
  await page.getByLabel('One-day event').check();
  await page.getByLabel('Players', { exact: true }).fill('Ada\nBram\nCleo');
  await page.getByLabel('Let me check each round’s pairings').check();
  await button(page, 'Create the league').click();
  await startSeason(page);
  await openTab(page, 'Organise');
  await link(page, 'Check the pairings').click();

  const bye = page.getByRole('listitem').filter({ hasText: 'has the bye' });
  const had = (await bye.innerText()).split(/\s/)[0]!;
  const gets = had === 'Ada' ? 'Bram' : 'Ada';
  for (const name of [had, gets]) await button(page, new RegExp(`^${name}`)).click();
  await button(page, 'Swap them').click();
  await bye.filter({ hasText: gets }).waitFor();
  await expectAccessible(page);
  await confirm(page, 'Open Round 1 now', 'Open the round');
  await openTab(page, 'Table');
  await page.getByText(`Bye: ${gets}`).waitFor();
}, 120_000);

it('draws a cup as a bracket, with a bye for the top seed', async () => {
  const page = await newOrganiser('Shield');
  await page.getByLabel('Cup').check();
  await page.getByRole('textbox', { name: 'Teams', exact: true }).fill('Ash\nBeech\nCedar');
  await button(page, 'Create the league').click();
  await page.getByText('Seeding', { exact: true }).click();
  await page.getByLabel('Move').selectOption('Cedar');
  await page.getByLabel('As seed').fill('1');
  await button(page, 'Move').click();
  await page
    .getByRole('list', { name: /^Seeds/ })
    .filter({ hasText: 'CedarAshBeech' })
    .waitFor();
  await confirm(page, 'Start the season', 'Draw the fixtures and start');
  const round = (name: string) => page.getByRole('list', { name, exact: true }).innerText();
  expect(await round('Semi-finals')).toMatch(/Cedar\s+Bye[^]*Ash[^]*Beech/);
  expect(await round('Final')).toMatch(/Cedar\s+To be decided/);
  await expectAccessible(page);
}, 120_000);
