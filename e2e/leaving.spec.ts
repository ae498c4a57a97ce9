import { readFile } from 'node:fs/promises';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { confirm, heading, link, newPlayer, PASSWORD, problem } from './testing/people';
import { createLeague, invitation } from './testing/organising';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

it('lets an organiser take her data and leave, and a captain take over the club that she ran', async () => {
  const organiser = await browser.visitor();
  const season = await createLeague(organiser, { name: 'Town', teams: ['Owls', 'Bats'], boards: 1 });
  const olga = await newPlayer(browser, await invitation(organiser, 'Owls', 'the captain'), 'Olga', PHONE);

  await visit(organiser, '/account');
  const [download] = await Promise.all([
    organiser.waitForEvent('download'),
    link(organiser, 'Download my data').click(),
  ]);
  const { organiserOf } = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(organiserOf).toMatchObject([{ name: 'Town' }]);

  await link(organiser, /Erase my account/).click();
  await organiser.getByText('Town will have no organiser').waitFor();
  await expectAccessible(organiser);
  await organiser.getByLabel('Your password').fill('a wrong password');
  await button(organiser, 'Erase it for good').click();
  expect(await problem(organiser)).toMatch(/not your password/);
  await organiser.getByLabel('Your password').fill(PASSWORD);
  await button(organiser, 'Erase it for good').click();
  await heading(organiser, 'Your account has been erased').waitFor();
  await visit(organiser, season);
  await organiser.getByText('Organised by Former player 1').waitFor();

  await visit(olga, '/clubs/owls');
  await confirm(olga, 'Become the secretary', 'Take over');
  await olga.getByText('Secretary: Olga').waitFor();
});
