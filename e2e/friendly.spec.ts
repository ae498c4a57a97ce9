import type { Locator, Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { DESKTOP, PHONE, visit } from './testing/browser';
import {
  ask,
  eventsOf,
  inOrderOfPlay,
  joinByLink,
  loadedDice,
  openFriendly,
  solo,
  WANDOGHEX,
} from './testing/friendly';
import {
  button,
  lettersIn,
  mat,
  playToEnd,
  rack,
  result,
  roll,
  spareDie,
  square,
  submit,
  table,
  wordBox,
  wordsFrom,
} from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

/** With a finger, as Chromium's own touch input. */
async function drag(page: Page, from: Locator, to: Locator) {
  const middle = async (of: Locator) => {
    const { x, y, width, height } = (await of.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [start, end] = [await middle(from), await middle(to)];
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const point of [{ ...start, y: start.y - 30 }, { ...end, y: end.y + 5 }, end])
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  await to.and(page.locator('[data-over] > *')).waitFor();
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.locator('[data-over]').waitFor({ state: 'detached' });
  // dnd-kit swallows clicks until a timer of 50 ms has run in the page.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
}

it('lets a guest on a phone play a bot to the end, by typing, tapping and dragging', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/play');
  await page.getByLabel('A bot').check();
  await page.getByRole('spinbutton', { name: 'Hands each' }).fill('3');
  await page.getByText('House rules').click();
  await page.getByLabel('Play with our own dice').check();
  for (const { colour, faces } of WANDOGHEX.dice)
    await page.getByRole('textbox', { name: colour.replace('-', ' ') }).fill(faces.join(''));
  await page.getByLabel('Your name').fill('<b>Morgana</b>');
  await expectAccessible(page);
  await button(page, 'Start the game').dblclick();

  await button(page, 'Roll the dice').waitFor();
  expect(await page.title()).toMatch(/^● Your turn · <b>Morgana<\/b> v /);
  await page.getByText('first to roll Providence').first().waitFor();
  await page.getByRole('link', { name: 'Account: <b>Morgana</b>' }).waitFor();
  await expectAccessible(page);

  await roll(page);
  await wordBox(page).pressSequentially('wand hex');
  await submit(page);

  await roll(page);
  for (const letter of 'WAND') await spareDie(page, letter).tap();
  await square(page, 3, 5).tap();
  for (const letter of 'OG') await spareDie(page, letter).tap();
  await page.getByRole('status', { name: 'Score' }).getByText('(4+1+1+2×2) × 2 + 4 dice').waitFor();
  await button(page, 'Play for 34').waitFor();
  await expectAccessible(page);
  await submit(page);

  await roll(page);
  for (const [place, letter] of [...'GOD'].entries())
    await drag(page, spareDie(page, letter), square(page, 2, place + 2));
  await drag(page, square(page, 2, 4), square(page, 2, 2));
  await submit(page);

  await playToEnd(page);
  const mine = (await eventsOf(page)).filter(({ type, body }) => type === 'HandSubmitted' && body.seat === 0);
  expect(mine.slice(0, 3).map(({ body }) => body.layout)).toEqual([
    'WAND/..../HEX.',
    'WAND/...O/...G',
    'DOG',
  ]);
  expect((await ask(page, '{ viewer { games { nodes { id } } } }')).games.nodes).toHaveLength(1);
  await page.getByText('The seed is now revealed').waitFor();
  await expectAccessible(page);

  await button(page, 'Play again').click();
  await table(page).getByText('Hand 1 of 3').waitFor();
}, 120_000);

it('starts a game against a bot in one click from the home page', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/');
  await button(page, 'Play now against a bot').tap();
  await button(page, 'Roll the dice').tap();
  await table(page).getByText('Hand 1 of 5').waitFor();
  await page.getByRole('group', { name: 'Your dice' }).and(page.locator(':focus')).waitFor();
});

it('seats two guests by a link, while a third watches', async () => {
  const [ann, bo, watcher] = [await browser.visitor(), await browser.visitor(PHONE), await browser.visitor()];
  await visit(ann, '/play');
  await ann.getByRole('spinbutton', { name: 'Hands each' }).fill('1');
  await ann.getByLabel('Clock').selectOption('5 minutes a hand');
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Create the game').click();
  const link = await ann.getByLabel('Invite with this link').inputValue();
  await expectAccessible(ann);

  await visit(watcher, link);
  // Joining renders Bo's page again, which on this phone takes for ever. Play must not wait for it.
  await bo.route(/[?&]_rsc=/, () => undefined);
  await joinByLink(bo, link, 'Bo');
  const [first] = await inOrderOfPlay(ann, bo);
  const faces = await roll(first);
  const seen = watcher.getByRole('group', { name: /’s dice$/ });
  await seen.waitFor();
  expect(await lettersIn(seen)).toBe(faces);
  expect(await table(watcher).getByRole('button').count()).toBe(0);
  await watcher
    .getByRole('log')
    .getByText(/^(Ann|Bo) rolled/)
    .waitFor({ state: 'attached' });
  await watcher
    .getByRole('timer')
    .getByText(/[45]:\d\d/)
    .waitFor();
  await expectAccessible(watcher);

  await wordBox(first).pressSequentially(wordsFrom(faces)[0] ?? '');
  await submit(first);
  await playToEnd(ann, bo);
  await result(watcher)
    .getByRole('heading', { name: /^(Ann|Bo) won$/ })
    .waitFor();

  await bo.unrouteAll();
  await visit(bo, link);
  await button(ann, 'Offer a rematch').click();
  await button(bo, 'Join the rematch').click();
  await bo.waitForURL((url) => url.href !== link);
  await inOrderOfPlay(ann, bo);
  expect(bo.url()).toBe(ann.url());
});

it('takes a claim through withdrawal, rejection and acceptance', async () => {
  const [ann, bo] = [await browser.visitor(PHONE), await browser.visitor()];
  await joinByLink(
    bo,
    await openFriendly(ann, 'Ann', { people: 2, wxyzaerds: { diceSet: WANDOGHEX } }),
    'Bo',
  );
  const [first, second] = await inOrderOfPlay(ann, bo);

  async function claimGnox(page: Page) {
    await roll(page);
    await wordBox(page).pressSequentially('gnox');
    await page.getByText('GNOX is not in the word lists').waitFor();
    expect(await button(page, /at fault/).count()).toBe(4);
    expect(await button(page, 'Play').isDisabled()).toBe(true);
    await button(page, 'Claim').click();
    await button(page, 'GNOX as a Wizard Word 26 points').click();
  }
  async function passInstead(page: Page, because: string) {
    await table(page).getByText(`The claim of GNOX ${because}.`).waitFor();
    expect(await lettersIn(mat(page))).toBe('GNOX');
    expect(await button(page, 'Claim').count()).toBe(0);
    await button(page, 'Take back every die').click();
    await submit(page);
  }

  await claimGnox(first);
  await button(first, 'Withdraw the claim').click();
  await passInstead(first, 'was withdrawn');

  await claimGnox(second);
  await button(first, 'Reject').click();
  await passInstead(second, 'was turned down');

  await claimGnox(first);
  await second.getByRole('heading', { name: 'Is GNOX a Wizard Word?' }).waitFor();
  await expectAccessible(second);
  await button(second, 'Accept').click();
  await second.getByText('The pool grows to 10 dice').waitFor();
  await roll(second);
  await wordBox(second).pressSequentially('gnox');
  await button(second, 'Play for 26').waitFor();
});

it('can be played from the keyboard alone', async () => {
  const page = await browser.visitor();
  await openFriendly(page, 'Ann', solo({ hands: 1 }));
  await button(page, 'Roll the dice').and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Enter');
  await rack(page).waitFor();
  await page.keyboard.type('wanq');
  await page.getByText('You did not roll the letter Q.').waitFor();
  for (const key of ['d', 'ArrowLeft', 'ArrowDown', 'd', 'o', 'x', 'Backspace', 'g', 'Enter'])
    await page.keyboard.press(key);
  await result(page).getByRole('heading', { name: 'Ann scored 34 points' }).waitFor();
});

it('re-rolls the Cobra once, then chosen letters, and keeps what was laid', async () => {
  const page = await browser.visitor(PHONE);
  await openFriendly(page, 'Ann', solo());
  await roll(page);
  await button(page, 'Re-roll Cobra').tap();
  await page.getByRole('button', { name: 'Re-roll Cobra', disabled: true }).waitFor();

  await wordBox(page).pressSequentially('wand hex');
  await button(page, /^Re-roll up/).tap();
  await page.getByRole('button', { name: /^O,/, pressed: true }).tap();
  await expectAccessible(page);
  await button(page, 'Re-roll 1 die').tap();
  await page.getByRole('button', { name: 'Re-roll letters', disabled: true }).waitFor();
  expect(await lettersIn(mat(page))).toBe('WANDHEX');
  expect((await eventsOf(page)).at(-1)).toEqual({
    type: 'LettersRerolled',
    body: { seat: 0, dice: [5], faces: 'G' },
  });
});

it('asks which letter the wild stands for', async () => {
  const page = await browser.visitor(PHONE);
  const diceSet = loadedDice('WANDOGHEX');
  diceSet.dice[5].faces[0] = '?';
  await openFriendly(page, 'Ann', solo({ hands: 54, diceSet }));
  // A set may have only one wild face, so it must be waited for.
  while (!(await roll(page)).includes('?')) await submit(page);
  await wordBox(page).pressSequentially('wan');
  await spareDie(page, '?').tap();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'D', exact: true }).tap();
  await page.getByRole('status', { name: 'Score' }).getByText('(4+1+1−2) × 2 + 4 dice').waitFor();
  await submit(page);
  await table(page).getByRole('img', { name: 'The layout: WAND' }).waitFor();
});

it('plays off a level game, and confirms a resignation', async () => {
  const [ann, bo] = [await browser.visitor(), await browser.visitor(PHONE)];
  const terms = { people: 2, wxyzaerds: { hands: 1, diceSet: WANDOGHEX } };
  await joinByLink(bo, await openFriendly(ann, 'Ann', terms), 'Bo');
  for (const page of await inOrderOfPlay(ann, bo)) {
    await roll(page);
    await submit(page);
  }
  await table(ann).getByText('Play-off hand 1').waitFor();
  await button(bo, 'Resign').tap();
  await expectAccessible(bo);
  await button(bo, 'Yes, resign').tap();
  await result(ann).getByRole('heading', { name: 'You won!' }).waitFor();
  await result(bo).getByText('resigned').waitFor();
});

it('steps through a replay, each step with its own address', async () => {
  const page = await browser.visitor();
  await openFriendly(page, 'Ann', solo({ hands: 2 }));
  for (const word of ['wand', 'dog']) {
    await roll(page);
    await wordBox(page).pressSequentially(word);
    await submit(page);
  }
  const said = (on: Page, sentence: string) => on.getByRole('status').filter({ hasText: sentence }).waitFor();

  await page.getByRole('link', { name: /WAND/ }).click();
  await said(page, 'Ann played WAND for 20 points.');
  await table(page).getByText('A Wizard Word is doubled').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Shift+ArrowRight');
  await said(page, 'Ann played DOG for 8 points.');
  await page.getByRole('list', { name: 'Players' }).getByText('28 points').waitFor();
  await button(page, 'Previous step').click();
  await page.waitForURL(/step=10$/);

  const withoutScripts = await browser.visitor({ ...DESKTOP, javaScriptEnabled: false });
  await withoutScripts.goto(page.url());
  await said(withoutScripts, 'Ann rolled W A N D O G H E X');

  await page.getByRole('slider', { name: 'Step' }).fill('1');
  await said(page, 'The game was created');
  await page.keyboard.press('End');
  await said(page, 'Ann scored 28 points, and the seed was revealed.');
});
