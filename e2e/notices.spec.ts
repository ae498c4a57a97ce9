import { eventually } from '@spellkeeper/api/testing';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { createLeague, invitation, startSeason } from './testing/organising';
import { confirm, heading, link, newPlayer, watchForReload } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

it('brings a captain a line-up and an announcement as they happen, and lets her turn a kind off', async () => {
  const organiser = await browser.visitor();
  const season = await createLeague(organiser, { name: 'Town', teams: ['Owls', 'Bats'], boards: 1 });
  const olga = await newPlayer(browser, await invitation(organiser, 'Owls', 'the captain'), 'Olga', PHONE);
  await link(olga, 'Notices').click();
  await olga.getByText('No notices yet').waitFor();
  const expectNoReload = await watchForReload(olga);

  await organiser.getByLabel('What everyone should know').fill('We meet <b>upstairs</b> this week.');
  await button(organiser, 'Announce').click();
  await link(olga, 'Notices, 1 unread').waitFor();
  await startSeason(organiser);
  await link(olga, /Your line-up is due/).waitFor();
  await olga.getByText('We meet <b>upstairs</b> this week.').waitFor();
  await expectAccessible(olga);
  await button(olga, /Mark as read: An announcement/).click();
  await link(olga, 'Notices, 1 unread').waitFor();
  await link(olga, /Your line-up is due/).click();
  await olga.getByRole('link', { name: 'Notices', exact: true }).waitFor();
  await eventually(async () => expect((await olga.locator('#line-ups').boundingBox()).y).toBeLessThan(150));
  await expectNoReload();

  await visit(olga, '/notices/settings');
  const off = olga.getByRole('group', { name: 'A line-up due' }).getByLabel('Off');
  await Promise.all([
    olga.waitForResponse((answer) => /ChooseNotice/.test(answer.request().postData())),
    off.check(),
  ]);
  await olga.reload();
  expect(await off.isChecked()).toBe(true);
  await expectAccessible(olga);

  await visit(olga, season);
  await heading(olga, 'Announcement').waitFor();
  await visit(organiser, `${season}/announcements`);
  await expectAccessible(organiser);
  await confirm(organiser, 'Take down', 'Take it down');
  await heading(olga, 'Announcement').waitFor({ state: 'detached' });
});
