import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { DESKTOP, PHONE, visit } from './testing/browser';
import { createLeague, invitation, openTab, startSeason } from './testing/organising';
import { heading, link, newPlayer } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

const LONDON = { ...DESKTOP, timezoneId: 'Europe/London' };
const NEW_YORK = { ...PHONE, timezoneId: 'America/New_York' };

/** Next year's last Tuesday before British clocks go forward. New York's have done so by then. */
const YEAR = new Date().getUTCFullYear() + 1;
const TUESDAY = 31 - new Date(Date.UTC(YEAR, 2, 31)).getUTCDay() - 5;

async function goAhead(page: Page, action: string) {
  await page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

const roundTimes = async (page: Page) => {
  const times = await page.getByRole('list', { name: 'Rounds' }).locator('p > time').allInnerTexts();
  return times.map((text) => text.split(', ').at(-1));
};

it('takes a league from its calendar to a check-in, in each reader’s own time', async () => {
  const organiser = await browser.visitor(LONDON);
  const season = await createLeague(organiser, {
    name: 'Evening League',
    teams: ['Owls', 'Toads', 'Newts', 'Bats'],
    boards: 1,
  });
  const toad = await newPlayer(
    browser,
    await invitation(organiser, 'Toads', 'the captain'),
    'Tess',
    NEW_YORK,
  );
  const newt = await newPlayer(browser, await invitation(organiser, 'Newts', 'the captain'), 'Ned', LONDON);

  await organiser.getByLabel('On set days').check();
  await organiser.getByLabel('First round’s day').fill(`${YEAR}-03-${TUESDAY}`);
  await organiser.getByText('Venues', { exact: true }).click();
  await button(organiser, 'Add a venue').click();
  await organiser.getByLabel('Venue’s name').fill('The Cauldron');
  await organiser.getByLabel('Where the home team has no venue').selectOption('The Cauldron');
  await button(organiser, 'Preview the dates').click();
  await organiser.getByText('3 clashes over a room').waitFor();
  expect(await roundTimes(organiser)).toEqual(['19:30 GMT', '19:30 BST', '19:30 BST']);
  await expectAccessible(organiser);
  await button(organiser, 'Save the calendar').click();
  await organiser.getByText('The calendar is saved.').waitFor();
  await startSeason(organiser);

  await visit(toad, `${season}/calendar`);
  expect(await roundTimes(toad)).toEqual(['15:30 GMT-4', '14:30 GMT-4', '14:30 GMT-4']);
  await expectAccessible(toad);

  await link(toad, /Round 1.*Toads.*Newts/).click();
  await button(toad, 'Propose a new date').click();
  await toad.getByLabel('New date and time').fill(`${YEAR}-03-${TUESDAY + 1}T15:00`);
  await button(toad, 'See what changes').click();
  await goAhead(toad, 'Send the proposal');
  await visit(newt, '/my-turn');
  await link(newt, /Answer a proposal to move Toads v Newts/).click();
  await newt.waitForURL(/#dates$/);
  await newt
    .locator('#dates')
    .getByText(/asked to move it to Wed.*19:00 GMT/)
    .waitFor();
  await button(newt, 'Agree').click();
  await goAhead(newt, 'Move the fixture');
  await toad.getByText('Agreed by the captains').waitFor();

  await visit(organiser, new URL(toad.url()).pathname);
  await button(organiser, 'Set a new date').click();
  const soon = new Date(Date.now() + 10 * 60_000).toLocaleString('sv', { timeZone: LONDON.timezoneId });
  await organiser.getByLabel('New date and time').fill(soon.slice(0, 16).replace(' ', 'T'));
  await button(organiser, 'See what changes').click();
  await goAhead(organiser, 'Move the fixture');
  await button(toad, 'Check in Toads').click();
  await newt.getByText('Checked in', { exact: true }).waitFor();
  await expectAccessible(toad);

  await openTab(toad, 'Rota');
  await heading(toad, 'Your duties').waitFor();
  await button(toad, 'Add days away').click();
  await toad.getByLabel('First day away').fill(`${YEAR}-03-01`);
  await toad.getByLabel('Last day').fill(`${YEAR}-04-30`);
  await button(toad, 'See what changes').click();
  await toad
    .getByRole('dialog')
    .getByText(/from (Toads|Tess) to/)
    .first()
    .waitFor();
  await expectAccessible(toad);
  await goAhead(toad, 'Save the days');
  await toad.getByText(`1 Mar ${YEAR} to 30 Apr ${YEAR}`).waitFor();
  expect(await heading(toad, 'Your duties').count()).toBe(0);
});
