import { send } from '../apps/api/src/clubs/testing/operations';
import { Client, startFriendly } from '@spellkeeper/api/testing';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { heading, link, watchForReload } from './testing/people';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser('--demo');

it('moves a club’s ladder as its members play, and leads to their ratings', async () => {
  const [ann, bo] = [await new Client(site.url).asMember('Ann'), await new Client(site.url).asMember('Bo')];
  const club = await send(ann, 'createClub', { name: 'North Downs' });
  const team = await send(ann, 'createTeam', { clubId: club.id, name: 'Owls' });
  await send(bo, 'joinTeam', { token: team.invitations.playerToken });
  const beat = async (winner, loser) => (await startFriendly([winner, loser])).send(loser, 'resign');

  const page = await browser.visitor(PHONE);
  await visit(page, `/clubs/${club.address}`);
  await link(page, 'Ratings and records').click();
  await link(page, /^Ladder$/).click();
  await page.getByText('Whoever wins takes the top rung.').waitFor();
  const stayed = await watchForReload(page);
  await beat(ann, bo);
  await beat(bo, ann);
  const top = page.getByRole('list', { name: 'Ladder' }).getByRole('listitem').first();
  await top.getByText('Up 1').waitFor();
  await stayed();
  await expectAccessible(page);

  await top.getByRole('link', { name: 'Bo' }).click();
  await page.getByRole('img', { name: /^The rating after each game, from 1338 to 1567/ }).waitFor();
  expect(page.url()).toMatch(/\/players\/bo-\w+$/);
  await expectAccessible(page);
  await link(page, 'Head to head').click();
  await page.locator('summary', { hasText: 'v Ann' }).click();
  await link(page, /^Friendly/)
    .first()
    .click();
  await page.getByRole('region', { name: 'Result' }).getByRole('link', { name: 'Ann' }).click();
  await heading(page, 'Ann').waitFor();
});

it('shows the sample league’s club table and records, each of which opens its hand', async () => {
  const page = await browser.visitor();
  await visit(page, '/leagues/the-lantern-league/seasons/1/clubs');
  await page.getByRole('table', { name: 'Club table' }).waitFor({ timeout: 45_000 });
  await expectAccessible(page);
  const record = page
    .getByRole('article')
    .filter({ hasText: 'Best word' })
    .getByRole('link', { name: /See it in the replay/ });
  const [label, href] = await record.evaluate((best) => [
    best.querySelector('[role=img]').ariaLabel,
    best.getAttribute('href'),
  ]);
  await visit(page, href);
  await page.getByRole('main').getByText(label).first().waitFor();

  await visit(page, '/standings/ratings');
  await page.getByRole('table').or(page.getByText('Nobody has a rating yet')).waitFor();
  expect(await page.locator('a[href^="/players/"]').allInnerTexts()).toEqual(['Bo', 'Ann']);
});
