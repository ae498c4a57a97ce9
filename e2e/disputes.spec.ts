import { Client, playTitleRace, RACE_CAST, signUp } from '@spellkeeper/api/testing';
import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { DESKTOP, PHONE, visit } from './testing/browser';
import { standings } from './testing/organising';
import { confirm, heading, link, watchForReload } from './testing/people';
import { button, table } from './testing/playing';
import { confirmRuling, previewRuling, say } from './testing/rulings';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

async function pageOf(client: Client, device = DESKTOP): Promise<Page> {
  const page = await browser.visitor(device);
  const [name, value] = client.cookie.split('; ')[0].split('=');
  await page.context().addCookies([{ name, value, url: site.url }]);
  return page;
}

it('takes a disputed Wizard Word to a play-off for the title, and back, and there again', async () => {
  const cast = await signUp(() => new Client(site.url), RACE_CAST);
  const { game } = await playTitleRace(cast);
  const season = '/leagues/test-league/seasons/1';
  const [player, opponent, moderator, fan] = await Promise.all([
    pageOf(cast.C1, PHONE),
    pageOf(cast.A1),
    pageOf(cast.B1, PHONE),
    browser.visitor(),
  ]);
  const champion = fan.getByRole('region', { name: 'Champion' });
  const playOffs = fan.locator('section', { has: heading(fan, 'Play-off for the title') }).getByRole('link');
  await visit(fan, season);
  const neverReloaded = await watchForReload(fan);
  await heading(fan, 'A').waitFor();
  await fan.getByText('3 results of this season can still be disputed').waitFor();

  await visit(player, `/games/${game}`);
  await link(player, 'Dispute a score').click();
  await player.getByText(/^This is \w+’s hand 1\./).waitFor();
  await link(player, /with a Wizard Word HEX/).click();
  await say(player, 'Dispute this hand', 'A hex is only a <b>bolt</b>.', 'Raise the dispute');
  await heading(player, 'Board 1, A1’s hand 1').waitFor();
  await player.getByText('It is for B1 to rule').waitFor();

  await visit(opponent, `${season}/fixtures/3`);
  await link(opponent, /Disputed by C1/).click();
  await say(opponent, 'Answer the dispute', 'It is a curse.', 'Send the answer');
  await player.getByText('It is a curse.').waitFor();

  await visit(moderator, '/my-turn');
  await link(moderator, /^Rule on a dispute/).click();
  await moderator.getByText('A hex is only a <b>bolt</b>.').waitFor();
  await table(moderator).getByText('It is in this game’s Wizard Word list.').waitFor();
  await expectAccessible(moderator);
  const effects = await previewRuling(moderator, 'Declare HEX an ordinary word');
  expect(effects).toMatch(
    /A1, hand 1: from 9 to 6[^]*from 0–1 to 1–0[^]*Called: A, B and C, tied for the title/,
  );
  await expectAccessible(moderator);
  expect(await champion.count()).toBe(1);
  await confirmRuling(moderator, 'It is not magic.');

  await playOffs.nth(2).waitFor();
  await champion.waitFor({ state: 'detached' });
  expect((await standings(fan)).map(([, points]) => points)).toEqual([2, 2, 2]);
  expect(await playOffs.first().getAttribute('href')).toBe(`${season}/fixtures/4`);
  await player.getByText('B1, as Moderator, made ruling 1.').waitFor();
  await player.getByText('It scores 6 as ruled, and scored 9 as played.').waitFor();

  await visit(opponent, `${season}/history/log`);
  await expectAccessible(opponent);
  await link(opponent, 'The table just before').click();
  const leader = opponent.getByRole('table', { name: 'Earlier table' }).locator('tbody tr').first();
  expect(await leader.getByRole('rowheader').innerText()).toMatch(/A$/);
  // Its match points as they were known then, and as corrected.
  const figures = await leader.getByRole('cell').allInnerTexts();
  expect([figures[4], figures.at(-1)]).toEqual(['4', '2']);
  await link(opponent, /HEX is an ordinary word/).waitFor();
  await expectAccessible(opponent);

  await button(moderator, 'Reverse ruling 1').click();
  await moderator
    .getByRole('dialog')
    .getByText(/^Cancelled: /)
    .waitFor();
  await confirmRuling(moderator, 'It is in the list after all.');
  await playOffs.first().waitFor({ state: 'detached' });
  await heading(fan, 'A').waitFor();

  await moderator.getByText('Make another ruling').click();
  await previewRuling(moderator, 'Declare HEX an ordinary word');
  await confirmRuling(moderator, 'The list is wrong.');
  await playOffs.nth(2).waitFor();
  expect(await playOffs.first().getAttribute('href')).toBe(`${season}/fixtures/7`);
  await neverReloaded();

  await link(player, 'See it in the replay').click();
  await player.getByTitle('Disputed by C1').waitFor();
  await expectAccessible(player);
  for (const captain of [player, opponent]) {
    await visit(captain, `${season}/fixtures/3`);
    await confirm(captain, 'Confirm the result', 'Confirm it');
  }
  await player.getByText('Both captains confirmed it.').waitFor();
  await expectAccessible(player);
}, 120_000);
