import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { createLeague, entrant, invitation, openTab, startSeason } from './testing/organising';
import { confirm, heading, link, newPlayer, problem, signUp } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

const unfold = (page: Page, title: string) => page.getByText(title, { exact: true }).click();

it('lets an organiser change the teams and settings, start, undo the start and open a round early', async () => {
  const secretary = await browser.visitor();
  await visit(secretary, '/clubs');
  await link(secretary, 'Sign in to found a club').click();
  await secretary.getByLabel('I am new here').check();
  await signUp(secretary, 'Sam');
  await secretary.getByLabel('Club name').fill('Old Forge');
  await button(secretary, 'Found it').click();
  await secretary.getByLabel('New team').fill('Anvils');
  await expectAccessible(secretary);
  await button(secretary, 'Add').click();
  await heading(secretary, 'Anvils').waitFor();
  const consent = await secretary.getByLabel('Link for an organiser').inputValue();

  const page = await browser.visitor(PHONE);
  const season = await createLeague(page, { name: 'Spring', teams: ['Hares'], boards: 1 });
  expect(await button(page, 'Start the season').count()).toBe(0);

  await unfold(page, 'Add new teams');
  await page.getByLabel('New teams').fill('Larks\tHill Club\n<b>Moles</b>');
  await button(page, 'Add these teams').click();
  await entrant(page, 'Larks').getByText('Hill Club').waitFor();
  await entrant(page, '<b>Moles</b>').getByRole('button', { name: 'Take out of the season' }).click();
  await button(page, 'Take it out').click();
  await entrant(page, '<b>Moles</b>').waitFor({ state: 'detached' });

  await unfold(page, 'Enter a team that already exists');
  await button(page, 'Choose a team that I run').click();
  await page.getByText('You can enter 1 team.').waitFor();
  await button(page, 'Enter <b>Moles</b>').waitFor();
  await page.getByLabel('The team’s link for an organiser').fill(`${consent}x`);
  await button(page, 'Enter this team').click();
  await page.getByText('That link is mistyped or has been replaced.').waitFor();
  await page.getByLabel('The team’s link for an organiser').fill(consent);
  await button(page, 'Enter this team').click();
  await entrant(page, 'Anvils').getByText('Its own captain invites its players.').waitFor();

  await unfold(page, 'Change the settings');
  await page.getByLabel('Home and away').check();
  await unfold(page, 'House rules');
  await page.getByLabel('Two-letter words count').check();
  await unfold(page, 'Match points');
  await page.getByLabel('A win').fill('0');
  await button(page, 'Save the settings').click();
  expect(await problem(page)).toMatch(/win/i);
  await page.getByLabel('A win').fill('3');
  await button(page, 'Save the settings').click();
  await page.getByText('3 match points for a win').waitFor();
  await unfold(page, 'The draw');
  await expectAccessible(page);

  await button(page, 'Start the season').click();
  expect(await page.getByRole('dialog').innerText()).toMatch(
    /6 fixtures over 6 rounds[^]*Nobody has opened their link/,
  );
  await button(page, 'Go back').click();
  await startSeason(page);
  await page.getByText('Two-letter words count').waitFor();
  await page.getByText(/^Resting: /).waitFor();

  await openTab(page, 'Organise');
  await confirm(page, 'Open Round 2 now', 'Open the round');
  await button(page, 'Open Round 3 now').waitFor();
  await expectAccessible(page);
  await confirm(page, 'Go back to set-up', 'Undo the start');
  await heading(page, 'Invite the teams').waitFor();
  await page.getByLabel('League name').fill('Early Spring');
  await button(page, 'Rename').click();
  await heading(page, 'Early Spring').waitFor();

  await visit(secretary, `${season}/organise`);
  await secretary.getByText('Only Olive Organiser can change this league.').waitFor();
  await openTab(secretary, 'Table');
  await secretary.getByText('The season has not started').waitFor();
  await expectAccessible(secretary);
}, 120_000);

it('lets a captain order the roster, hand over, replace the links and leave', async () => {
  const organiser = await browser.visitor();
  await createLeague(organiser, { name: 'Autumn', teams: ['Wrens', 'Rooks'], boards: 2 });
  const players = await invitation(organiser, 'Wrens', 'players');
  const ann = await newPlayer(browser, await invitation(organiser, 'Wrens', 'the captain'), 'Ann', PHONE);
  const bo = await newPlayer(browser, players, 'Bo');
  const cy = await newPlayer(browser, players, 'Cy');
  const row = (page: Page, place: number, name: string) =>
    page.locator(`main ol > li:nth-child(${place})`).filter({ hasText: name });

  await row(ann, 3, 'Cy').waitFor();
  expect(await button(bo, 'Change the roster').count()).toBe(0);
  await button(ann, 'Change the roster').click();
  await button(ann, 'Move Cy up').press('Enter');
  await row(bo, 2, 'Cy').waitFor();
  await row(ann, 2, 'Cy').waitFor();
  await expectAccessible(ann);

  await row(ann, 2, 'Cy').getByRole('button', { name: 'Remove' }).click();
  await button(ann, 'Remove from the roster').click();
  await cy.getByText('You are in this team').waitFor({ state: 'detached' });
  await confirm(ann, 'Replace the links', 'Replace them');
  await visit(cy, players);
  await heading(cy, 'This invitation does not work').waitFor();
  await expectAccessible(cy);
  await visit(cy, await ann.getByLabel('Link for players').inputValue());
  await expectAccessible(cy);
  await button(cy, 'Join the team').click();
  await row(cy, 3, 'Cy').waitFor();

  await ann.getByLabel('Team name').fill('Jenny Wrens');
  await button(ann, 'Rename').click();
  await heading(bo, 'Jenny Wrens').waitFor();
  await confirm(ann, 'Make captain', 'Appoint');
  await button(bo, 'Change the roster').waitFor();
  await confirm(ann, 'Leave the team', 'Leave');
  await entrant(organiser, 'Jenny Wrens').getByText('Joined: Bo (captain) and Cy.').waitFor();
}, 120_000);
