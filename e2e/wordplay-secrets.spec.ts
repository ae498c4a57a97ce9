import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { visit } from './testing/browser';
import { joinByLink, openFriendly } from './testing/friendly';
import { member, openBoard } from './testing/league-board';
import { confirm, heading, link, signUp } from './testing/people';
import { button, lettersIn } from './testing/playing';
import { confirmRuling, previewRuling } from './testing/rulings';
import { siteAndBrowser } from './testing/suite';
import {
  aimingAt,
  fromModerator,
  guessUntilOver,
  lastRound,
  puzzleBoard,
  puzzleBox,
  setPuzzle,
  threePeople,
  tileRack,
  VOWEL_TILES,
} from './testing/wordplay';

const { site, browser } = siteAndBrowser();

const ANSWER = 'OIEA IO';

const racks = (page: Page) => page.getByRole('list', { name: 'Racks' });

/** The secrets in a page as the server sends it: whole, or as the flight data of a link that was followed. */
async function secretsIn(page: Page, address: string, headers: Record<string, string>) {
  const response = await page.request.get(address, { headers });
  expect(response.headers()['cache-control']).toMatch(/private.*no-store/);
  const source = await response.text();
  expect(source).toContain('TilesDrawn');
  return {
    puzzle: source.includes(ANSWER),
    racks: [...source.matchAll(/tiles\\?":\\?"([A-Z]+)/g)].map(([, tiles]) => tiles),
    drawn: [...source.matchAll(/data-letter="([A-Z])"/g)].map(([, letter]) => letter).join(''),
  };
}

it('sends each viewer only their own secrets, and opens them all to a replay when the round ends', async () => {
  const { address, pages } = await threePeople(browser, { tileSet: VOWEL_TILES });
  const [moderator, first, second] = await fromModerator(pages);
  const [stranger, guest] = [await browser.visitor(), await browser.visitor()];
  await openFriendly(guest, 'Di', { people: 2 });
  const administrator = await browser.visitor();
  await visit(administrator, await site.setupLink());
  await signUp(administrator, 'Adele');
  await heading(administrator, 'You are the administrator').waitFor();
  await setPuzzle(moderator, ANSWER);
  await Promise.all([first, second].map((page) => tileRack(page).waitFor()));
  const dealt = [await lettersIn(tileRack(first)), await lettersIn(tileRack(second))];
  expect(dealt.join('')).toHaveLength(12);

  const nothing = { puzzle: false, racks: [], drawn: '' };
  const known = new Map([
    [moderator, { ...nothing, puzzle: true, drawn: 'OIEAIO' }],
    [first, { ...nothing, racks: [dealt[0]], drawn: dealt[0] }],
    [second, { ...nothing, racks: [dealt[1]], drawn: dealt[1] }],
    [guest, nothing],
    [stranger, nothing],
    [administrator, nothing],
  ]);
  const lastStep = `${address}/replay?step=999`;
  for (const [page, secrets] of known) {
    for (const path of [address, lastStep]) {
      expect(await secretsIn(page, path, {})).toEqual(secrets);
      expect(await secretsIn(page, path, { rsc: '1' })).toEqual({ ...secrets, drawn: '' });
    }
  }

  await visit(guest, address);
  await expectAccessible(guest);
  await visit(stranger, lastStep);
  await stranger.keyboard.press('ArrowLeft');
  await stranger.getByRole('status').getByText('A player drew tiles, which stay secret').waitFor();
  expect(await racks(stranger).getByRole('img', { name: '6 face down' }).count()).toBe(2);
  await expectAccessible(stranger);

  await Promise.all([first, second].map((page) => guessUntilOver(page, 'Round 1', aimingAt(ANSWER))));
  // The replay that was left open fills in by itself, at the step where it stood.
  await racks(stranger).locator('[data-letter]').first().waitFor();
  expect(await lettersIn(racks(stranger))).toBe(dealt.join(''));
  expect(await lettersIn(puzzleBoard(stranger))).toBe('OIEAIO');

  await link(first, /^Round 1 ·/).click();
  await racks(first).waitFor();
  expect(await lettersIn(racks(first))).toBe(dealt.join(''));
}, 120_000);

it('deals a rack to a spectator who takes the last seat, and follows a change of viewer in another tab', async () => {
  const [host, late] = [await browser.visitor(), await browser.visitor()];
  const address = await openFriendly(host, 'Ann', {
    people: 2,
    bots: 1,
    wordplay: { puzzlesSetBy: 'HOUSE' },
  });
  await joinByLink(late, address, 'Bo');
  await tileRack(late).getByRole('button').first().waitFor();
  const rack = await lettersIn(tileRack(late));
  expect(rack).toHaveLength(6);

  const cookies = await late.context().cookies();
  await late.context().clearCookies();
  await late.evaluate('dispatchEvent(new Event("focus"))');
  await tileRack(late).waitFor({ state: 'detached' });
  await late.context().addCookies(cookies);
  await late.evaluate('dispatchEvent(new Event("focus"))');
  await tileRack(late).waitFor();
  expect(await lettersIn(tileRack(late))).toBe(rack);
});

it('tells a fixture’s Moderator only the puzzle that they set, and lets them void it', async () => {
  const [moderator, ...players] = await Promise.all(
    ['Mod', 'Ann', 'Bo', 'Cy', 'Di'].map((name) => member(browser, name)),
  );
  const boardGroups = [
    { boards: 1, playersASide: 2, wordplay: { puzzlesSetBy: 'MODERATOR', tileSet: VOWEL_TILES } },
  ];
  const address = await openBoard(moderator, [players.slice(0, 2), players.slice(2)], { boardGroups });
  const [ann] = players;
  await visit(ann, address);
  await button(ann, 'Ready').click();
  await visit(moderator, address);
  await confirm(moderator, 'Start without waiting', 'Start now');
  await ann.getByText('Waiting for the Moderator to set a puzzle').waitFor();

  await visit(moderator, '/my-turn');
  await moderator
    .getByRole('main')
    .getByRole('link', { name: /^Set a puzzle/ })
    .click();
  await puzzleBox(moderator).waitFor();
  await expectAccessible(moderator);
  await setPuzzle(moderator, ANSWER);
  await tileRack(ann).waitFor();
  const rack = await lettersIn(tileRack(ann));
  for (const path of [address, `${address}/replay?step=999`]) {
    expect(await secretsIn(moderator, path, {})).toEqual({ puzzle: true, racks: [], drawn: 'OIEAIO' });
    expect(await secretsIn(ann, path, {})).toEqual({ puzzle: false, racks: [rack], drawn: rack });
  }
  await expectAccessible(ann);

  await visit(moderator, address);
  await moderator.getByRole('link', { name: 'Rule on round 1' }).click();
  const effects = await previewRuling(moderator, 'Void round 1');
  expect(effects).toContain('Round 1 stops at once.');
  expect(effects).not.toContain(ANSWER);
  await confirmRuling(moderator, 'It is misspelt.');
  await visit(moderator, address);
  await lastRound(ann).getByText('Declared void').waitFor();
  await lastRound(ann).getByText(ANSWER).waitFor();
  await button(moderator, 'Set the puzzle').waitFor();
}, 120_000);
