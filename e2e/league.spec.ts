import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { recordMishap, seeEffects } from './testing/mishaps';
import {
  createLeague,
  entrant,
  invitation,
  openTab,
  standings,
  startSeason,
  table,
} from './testing/organising';
import { confirm, heading, link, newPlayer, problem, watchForReload } from './testing/people';
import { button, playToEnd } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();
const LONG_TEST_MS = 180_000;

const board = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const titlePlace = (page: Page) => table(page).getByRole('img', { name: 'Title place' });

async function openLineUp(captain: Page, task: RegExp) {
  await link(captain, 'My turn').click();
  await link(captain, task).click();
  await button(captain, 'Hand in the line-up').waitFor();
}

async function forfeit(official: Page, name: string, absent: string) {
  await board(official, name).getByRole('button', { name: 'Record a forfeit' }).click();
  await official.getByRole('dialog').getByLabel(absent).check();
  await recordMishap(official, 'Record the forfeit');
  await board(official, name).getByText('Forfeited').waitFor();
}

it(
  'shows two players and a spectator the table change, without reloading, as a board is played',
  async () => {
    const organiser = await browser.visitor();
    const teams = ['Owls', 'Toads, Fen Club', 'Newts, Fen Club', 'Ravens'];
    const season = await createLeague(organiser, { name: 'Four Winds League', teams, boards: 1, hands: 2 });
    expect(season).toBe('/leagues/four-winds-league/seasons/1');
    const organiserStayed = await watchForReload(organiser);

    const ann = await newPlayer(browser, await invitation(organiser, 'Owls', 'the captain'), 'Ann', PHONE);
    const bo = await newPlayer(browser, await invitation(organiser, 'Ravens', 'the captain'), 'Bo');
    const cy = await newPlayer(browser, await invitation(organiser, 'Toads', 'the captain'), 'Cy');
    expect(await organiser.getByRole('list', { name: 'Warnings' }).innerText()).toContain('Newts');
    const di = await newPlayer(browser, await invitation(organiser, 'Newts', 'players'), 'Di');
    await entrant(organiser, 'Owls').getByText('Joined: Ann (captain).').waitFor();
    await entrant(organiser, 'Newts').getByText('Joined: Di.').waitFor();
    await Promise.all([cy.close(), di.close()]);
    await expectAccessible(organiser);
    await startSeason(organiser);

    await openLineUp(ann, /Hand in the line-up for Owls/);
    await expectAccessible(ann);
    await button(ann, 'Hand in the line-up').click();
    await ann.getByText('Handed in.').waitFor();
    await openLineUp(bo, /Hand in the line-up for Ravens/);
    await button(bo, 'Hand in the line-up').click();
    await link(ann, 'Take your seat').click();
    await link(bo, 'My turn').click();
    await link(bo, 'Take your seat at board 1').click();

    const watcher = await browser.visitor();
    await visit(watcher, '/leagues/four-winds-league');
    await link(watcher, /Owls.*Ravens/).click();
    const scores = await watcher.context().newPage();
    await link(watcher, 'Watch').waitFor();
    await visit(scores, watcher.url());
    await link(watcher, 'Watch').click();
    await watcher.waitForURL('**/games/*');

    const three = [ann, bo, watcher];
    for (const page of three) {
      await table(page).waitFor();
      expect((await standings(page)).map(([, points]) => points)).toEqual([0, 0, 0, 0]);
    }
    const stayed = await Promise.all([...three, scores].map(watchForReload));

    await playToEnd(ann, bo);

    await board(scores, 'Board 1').getByText('Won').waitFor();
    const annWon = /Ann\s+Won/.test(await board(scores, 'Board 1').innerText());
    for (const page of [...three, organiser]) {
      await titlePlace(page).waitFor();
      const [first, ...rest] = await standings(page);
      expect(first).toEqual([annWon ? 'Owls' : 'Ravens', 2]);
      expect(rest.map(([, points]) => points)).toEqual([0, 0, 0]);
    }
    for (const check of [...stayed, organiserStayed]) await check();
    await expectAccessible(ann);
    await expectAccessible(scores);
  },
  LONG_TEST_MS,
);

it(
  'goes from a tied table through a play-off and its play-off board to a champion, and on to the next season',
  async () => {
    const organiser = await browser.visitor();
    const season = await createLeague(organiser, { name: 'Duel', teams: ['Sun', 'Moon'], boards: 2 });
    const sol = await newPlayer(browser, await invitation(organiser, 'Sun', 'the captain'), 'Sol');
    for (const [team, name] of [
      ['Sun', 'Ray'],
      ['Moon', 'Luna'],
      ['Moon', 'Selene'],
    ] as const) {
      await (await newPlayer(browser, await invitation(organiser, team, 'players'), name)).close();
    }
    await startSeason(organiser);
    const projector = await browser.visitor();
    await visit(projector, `${season}/projector`);
    const stayed = await watchForReload(projector);

    await openLineUp(sol, /Hand in the line-up for Sun/);
    await sol.getByLabel('Board 1').selectOption({ label: 'Ray' });
    await button(sol, 'Hand in the line-up').click();
    await sol.getByText('Handed in.').waitFor();

    await link(organiser, 'My turn').click();
    await link(organiser, /Sun v Moon/).click();
    await confirm(organiser, 'Close the line-ups now', 'Close them');
    expect(await board(organiser, 'Board 1').innerText()).toMatch(/Ray[^]*Luna/);
    expect(await board(organiser, 'Board 2').innerText()).toMatch(/Sol[^]*Selene/);
    await button(organiser, 'Record a forfeit').first().click();
    await seeEffects(organiser);
    expect(await problem(organiser)).toBe('Tick the side that did not turn up.');
    await expectAccessible(organiser);
    await organiser.keyboard.press('Escape');
    await forfeit(organiser, 'Board 1', 'Sun');
    await forfeit(organiser, 'Board 2', 'Moon');

    await openTab(organiser, 'Table');
    await heading(organiser, 'Play-off for the title').waitFor();
    await table(projector).getByText('Awaits a play-off').first().waitFor();
    await link(organiser, /Line-ups due/).click();
    await confirm(organiser, 'Close the line-ups now', 'Close them');
    await forfeit(organiser, 'Board 1', 'Sun');
    await forfeit(organiser, 'Board 2', 'Moon');

    await openLineUp(sol, /Name a play-off player for Sun/);
    await sol.getByLabel('Play-off player').selectOption({ label: 'Ray' });
    await button(sol, 'Hand in the line-up').click();
    await sol.getByText('Handed in.').waitFor();
    await confirm(organiser, 'Close the line-ups now', 'Close them');
    expect(await board(organiser, 'Play-off board').innerText()).toContain('Ray');
    await forfeit(organiser, 'Play-off board', 'Moon');

    await projector.getByRole('region', { name: 'Champion' }).getByRole('heading', { name: 'Sun' }).waitFor();
    await stayed();
    await expectAccessible(projector);

    await openTab(organiser, 'Organise');
    await confirm(organiser, 'Set up season 2', 'Add the season');
    await entrant(organiser, 'Sun').getByText('Joined: Sol (captain) and Ray.').waitFor();
    await link(organiser, 'Season 1').click();
    await organiser.getByRole('region', { name: 'Champion' }).waitFor();
    await expectAccessible(organiser);
  },
  LONG_TEST_MS,
);
