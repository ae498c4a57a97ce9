import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { inOrderOfPlay } from './testing/friendly';
import { createLeague, entrant, invitation } from './testing/organising';
import { heading, link, newPlayer, signUp } from './testing/people';
import { button } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { site, browser } = siteAndBrowser();

/** One word that is wider than a phone, which must not make any page scroll sideways. */
const YEW = 'Yewtreegardenersandwordsmithsfellowshipclub';

const cry = (page: Page, word: string) => page.getByRole('img', { name: word }).first().waitFor();

/** A page as the server renders it for someone who is signed out. */
async function asOutsider(path: string) {
  const response = await fetch(site.url + path);
  return {
    status: response.status,
    cache: response.headers.get('cache-control'),
    text: await response.text(),
  };
}

async function chooseCodes(page: Page, callCode: string, responseCode: string) {
  await button(page, 'Choose your codes').click();
  await page.getByLabel('CallCode', { exact: true }).fill(callCode);
  await page.getByLabel('Response code').fill(responseCode);
  await page.getByLabel('We want to be found').check();
  await expectAccessible(page);
  await button(page, 'Save the codes').click();
  await cry(page, callCode.toUpperCase());
  await link(page, 'Go out and call').click();
  await heading(page, 'The park').waitFor();
}

it('takes a private league from a name on a roster to a friendly between two teams', async () => {
  const organiser = await browser.visitor(PHONE);
  const season = await createLeague(organiser, { name: 'Inner Circle', teams: ['Ash', YEW], boards: 1 });
  const yew = await newPlayer(browser, await invitation(organiser, YEW, 'the captain'), 'Yusuf');
  const team = (await entrant(organiser, 'Ash').getByRole('link', { name: 'Ash' }).getAttribute('href'))!;
  const pages = [season, team, '/clubs/ash', `${season}/contacts`];
  async function makeIt(visibility: string) {
    await organiser.getByRole('radio', { name: visibility }).check();
    await button(organiser, 'Save who can see it').click();
    await organiser.getByRole('status').getByText('Saved.').waitFor();
    return Promise.all(pages.map(asOutsider));
  }

  expect((await asOutsider(season)).text).not.toContain('noindex');
  expect((await asOutsider(season + team)).text).toContain('The season has not started');
  for (const { status, text } of await makeIt('Unlisted')) {
    expect(status).toBe(200);
    expect(text).toMatch(/<meta name="robots" content="noindex/);
    expect(text).not.toContain('@example.org');
  }
  expect((await asOutsider('/leagues')).text).not.toContain('Inner Circle');
  for (const { status, cache, text } of await makeIt('Members only')) {
    expect({ status, cache }).toEqual({ status: 404, cache: expect.stringContaining('no-store') });
    expect(text).not.toMatch(/Inner Circle|Ash|Olive/);
  }
  await expectAccessible(organiser);

  await link(organiser, 'Captains’ contacts').click();
  await expect(
    link(organiser, /@example\.org/)
      .last()
      .getAttribute('href'),
  ).resolves.toMatch(/^mailto:/);
  expect(await organiser.getByRole('navigation', { name: 'Season' }).locator('[aria-current]').count()).toBe(
    0,
  );
  await expectAccessible(organiser);

  await visit(organiser, team);
  await organiser.getByText('Add players by name', { exact: true }).click();
  await organiser.getByLabel('Players’ names').fill('Ada L\nBram Stoker\n');
  await button(organiser, 'Add to the roster').click();
  await button(organiser, 'Hand over the name Ada L').click();
  await button(organiser, 'Make a link and code').click();
  const claim = await organiser.getByLabel('Link to claim the name').inputValue();
  await expectAccessible(organiser);

  const ada = await browser.visitor(PHONE);
  await visit(ada, claim);
  await heading(ada, 'Are you Ada L?').waitFor();
  await expectAccessible(ada);
  await signUp(ada, 'Ada Lovelace');
  await heading(ada, 'Ada Lovelace').waitFor();
  await link(organiser, 'Ada Lovelace').waitFor();
  await link(ada, 'Ash').click();

  await chooseCodes(ada, 'Wabblenock', 'Quorp');
  await chooseCodes(yew, 'Zumble', 'Frizzick');
  await button(ada, 'Call “WABBLENOCK!”').click();
  await cry(ada, 'ZUMBLE');
  await yew.getByText('Ada Lovelace calls').waitFor();
  expect(await yew.content()).not.toContain('QUORP');
  await expectAccessible(ada);

  await button(ada, 'Propose a friendly').click();
  await ada.getByLabel('Boards').fill('1');
  await button(ada, 'Send the proposal').click();
  await link(yew, `Ash v ${YEW}`).click();
  await button(yew, 'Agree to play').click();
  await button(yew, 'Sit here').click();
  await ada.getByText('Yusuf').waitFor();
  expect(await ada.getByRole('status', { name: 'Fixture score' }).textContent()).toBe('0–0Under way');
  await expectAccessible(ada);
  await button(ada, 'Sit here').click();
  for (const player of [ada, yew]) {
    await player.getByRole('main').getByRole('link', { name: 'Play' }).click();
    await button(player, 'Ready').click();
  }
  await inOrderOfPlay(ada, yew);
});
