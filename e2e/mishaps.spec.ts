import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { recordMishap, seeEffects } from './testing/mishaps';
import { createLeague, entrant, invitation, openTab, standings, startSeason } from './testing/organising';
import { confirm, link, newPlayer, problem } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

it('takes a season through one mishap after another, from a result by hand to a round undone', async () => {
  const page = await browser.visitor(PHONE);
  const dialog = page.getByRole('dialog');
  const season = await createLeague(page, {
    name: 'Unlucky',
    teams: ['Owls', 'Bats', 'Cats', 'Toads', 'Voles'],
    boards: 1,
  });
  const captain = await newPlayer(browser, await invitation(page, 'Owls', 'the captain'), 'Olga');
  await newPlayer(browser, await invitation(page, 'Owls', 'players'), 'Otto');
  const tom = await newPlayer(browser, await invitation(page, 'Toads', 'the captain'), 'Tom');
  await entrant(page, 'Voles').getByRole('button', { name: 'Take out of the season' }).click();
  await button(page, 'Take it out').click();
  await entrant(page, 'Voles').waitFor({ state: 'detached' });
  await startSeason(page);

  await link(page, 'Line-ups due').filter({ hasText: 'Bats' }).click();
  const scoreboard = page.locator('section', { hasText: 'Played on paper?' });
  expect(await scoreboard.getByRole('heading').first().innerText()).toMatch(/^Round 1/);
  await scoreboard.getByRole('button', { name: 'Enter results by hand' }).click();
  await dialog.getByLabel('Bats').fill('412');
  await seeEffects(page);
  expect(await problem(page)).toBe('Board 1 needs both scores.');
  await expectAccessible(page);
  await dialog.getByLabel('Cats').fill('388');
  expect(await recordMishap(page, 'Enter the results', 'From the <b>match card</b>')).toContain(
    'Bats v Cats (Round 1): 1–0',
  );
  await page.getByText('From the <b>match card</b>').waitFor();
  expect(await page.getByRole('region', { name: 'Board 1' }).innerText()).toMatch(
    /Entered by hand[^]*412[^]*388/,
  );

  await visit(page, `${season}/fixtures/1`);
  await confirm(page, 'Close the line-ups now', 'Close them');
  await visit(captain, `${season}/fixtures/1`);
  await button(captain, 'Send on a substitute').click();
  await recordMishap(captain, 'Make the change', 'Olga is ill.');
  await page.getByText('Otto replaced Olga for Owls on board 1.').waitFor();

  await openTab(page, 'Organise');
  await button(page, 'Give a penalty').click();
  await dialog.getByLabel('Who loses points').selectOption({ label: 'Bats' });
  await dialog.getByLabel('Match points off').fill('1');
  expect(await recordMishap(page, 'Take the points off', 'A late match card.')).toContain(
    'match points from 2 to 1',
  );

  await button(page, 'Withdraw a team').click();
  await dialog.getByLabel('Who is leaving').selectOption({ label: 'Cats' });
  expect(await recordMishap(page, 'Withdraw')).toContain('Cats: leaves the table');
  await button(page, 'Reinstate Cats').click();
  expect(await recordMishap(page, 'Reinstate them')).toContain('Cats: joins in');

  await button(page, 'Enter a team late').click();
  await dialog.getByLabel('Name', { exact: true }).fill('Newts');
  expect(await recordMishap(page, 'Enter them')).toContain('Newts: joins in');
  await page.getByRole('region', { name: 'Newts', exact: true }).waitFor();
  await expectAccessible(page);

  await button(page, 'Enter a team late').click();
  await dialog.getByLabel('Name', { exact: true }).fill('voles');
  await dialog.getByLabel('Use the Voles that I already run').waitFor();
  await recordMishap(page, 'Enter them');

  await openTab(page, 'Table');
  await page.getByText('A late match card.').waitFor();
  expect(Object.fromEntries(await standings(page))).toEqual({
    Bats: 1,
    Cats: 0,
    Newts: 0,
    Owls: 0,
    Toads: 0,
    Voles: 0,
  });

  await visit(page, `${season}/fixtures/1`);
  await link(page, 'Watch').click();
  await page.waitForURL(/\/games\//);
  await visit(tom, page.url());
  await button(tom, 'Ready').click();
  await confirm(page, 'Start without waiting', 'Start now');
  await visit(page, `${season}/fixtures/1`);
  await button(page, 'Abandon a game').click();
  await recordMishap(page, 'Abandon it', 'The lights went out.');
  await page.getByText('The lights went out.').waitFor();
  await button(page, 'Forfeit the fixture').click();
  await dialog.getByLabel('Toads').check();
  expect(await recordMishap(page, 'Record the forfeit')).toContain('Owls v Toads (Round 1): 1–0');

  await openTab(page, 'Organise');
  await button(page, 'Lift the penalty on Bats').click();
  expect(await recordMishap(page, 'Give the points back')).toContain('match points from 1 to 2');
  await button(page, 'Undo a round').click();
  await dialog.getByRole('combobox').selectOption({ label: 'Round 1' });
  expect(await recordMishap(page, 'Undo the round')).toContain('No longer counts: Bats v Cats');
  await button(page, 'Open Round 1 now').waitFor();
}, 120_000);
