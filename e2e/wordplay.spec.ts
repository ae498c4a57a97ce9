import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { joinByLink } from './testing/friendly';
import { confirm, heading, link, problem, signUp } from './testing/people';
import { button, lettersIn, result, table } from './testing/playing';
import { siteAndBrowser } from './testing/suite';
import {
  aimingAt,
  asPlanned,
  fromModerator,
  lastRound,
  playRound,
  puzzleBoard,
  puzzleBox,
  setPuzzle,
  settled,
  takeGo,
  threePeople,
  throwButton,
  tileRack,
  VOWEL_TILES,
} from './testing/wordplay';

const { browser } = siteAndBrowser();

const LONG_GAME_MS = 180_000;

const announced = (page: Page, words: string | RegExp) =>
  page.getByRole('log').getByText(words).first().waitFor({ state: 'attached' });
const stored = (page: Page) =>
  page.evaluate<string>('JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie])');
const refused = (page: Page, sentence: string) => page.getByRole('alert').getByText(sentence).waitFor();

it(
  'lets three people set up a game and finish it, each in a browser of their own',
  () =>
    asPlanned(async () => {
      const pages = [await browser.visitor(PHONE), await browser.visitor(), await browser.visitor(PHONE)];
      const [host] = pages;
      await visit(host, '/play');
      await link(host, /^Wordplay/).click();
      await host.getByLabel('Two friends').check();
      await host.getByText('House rules').click();
      await host.getByLabel('Added categories').fill('Noises\nanimals');
      expect(await problem(host)).toBe('Animals is a category already.');
      await host.getByLabel('Added categories').fill('Noises\n');
      await host.getByLabel('Two sets of tiles').check();
      await host.getByLabel('Play with our own tiles').check();
      for (const vowel of 'AEIO') await host.getByRole('textbox', { name: vowel, exact: true }).fill('50');
      await expectAccessible(host);
      await button(host, 'Create the game').click();
      await host.waitForURL('**/games/*');
      await host.getByText('1 added category · Own tiles · Two sets of tiles').waitFor();
      await joinByLink(pages[1], host.url(), 'Bo');
      await joinByLink(pages[2], host.url(), 'Cy');

      const [one, two, three] = await fromModerator(pages);
      await one.getByLabel('Noises').waitFor();
      await expectAccessible(two);
      await playRound('Round 1', 'AAA', [one, three, two]);
      await lastRound(one).getByText('Round 1 was AAA').waitFor();
      // A short game repeats no category.
      await two.getByLabel('Things').waitFor();
      expect(await two.getByLabel('Countries').count()).toBe(0);
      await playRound('Round 2', 'EEE', [two, three, one]);
      await playRound('Round 3', 'O-OO', [three, one, two]);

      await heading(three, 'You won!').waitFor();
      expect(
        await result(two)
          .getByText(/rounds? won/)
          .allInnerTexts(),
      ).toEqual(['2 rounds won', '1 round won', '0 rounds won']);
      await expectAccessible(three);
      await visit(three, '/my-turn');
      expect(await link(three, /Wordplay friendly/).innerText()).toMatch(/2–1\s+Won/);
    }),
  LONG_GAME_MS,
);

it(
  'plays off a tie, with the third player as Moderator',
  () =>
    asPlanned(async () => {
      const { pages } = await threePeople(browser, { turnsAsModerator: 2, tileSet: VOWEL_TILES });
      const [one, two, three] = await fromModerator(pages);
      await playRound('Round 1', 'AAA', [one, two, three]);
      await playRound('Round 2', 'EEE', [two, one, three]);
      await playRound('Round 3', 'III', [three, one, two]);
      await playRound('Round 4', 'OOO', [one, two, three]);
      await playRound('Round 5', 'A AA', [two, one, three]);
      await playRound('Round 6', 'E EE', [three, two, one]);

      await table(one).getByText('Level at the top, and playing off').waitFor();
      await table(three).getByText('Play-off 1').waitFor();
      await playRound('Play-off 1', 'I II', [three, two, one]);
      await heading(two, 'You won!').waitFor();
      await result(three).getByText('3 rounds won · play-off 0').waitFor();
    }),
  LONG_GAME_MS,
);

it(
  'starts a game with two bots from the home page, and loads nothing of the dice game for it',
  async () => {
    const page = await browser.visitor(PHONE);
    await visit(page, '/');
    await button(page, 'Play Wordplay with two bots').tap();
    await page.waitForURL('**/games/*');
    const loaded = new Set<string>();
    page.on('response', async (response) => {
      const script = response.url().endsWith('.js') ? await response.text() : '';
      for (const event of ['LetterOffered', 'CobraRerolled']) if (script.includes(event)) loaded.add(event);
    });
    await visit(page, page.url());

    // Whoever moderates first, the person comes to offer and so does a bot.
    await puzzleBox(page).or(tileRack(page)).waitFor();
    if (await puzzleBox(page).isVisible()) await setPuzzle(page, 'Tea');
    await throwButton(page).waitFor({ timeout: LONG_GAME_MS });
    const offer = page.getByRole('region', { name: 'The latest offer' });
    const byBot = offer.filter({ hasNotText: 'You offered' });
    do {
      await takeGo(page, (rack) => rack.at(-1)!);
      await throwButton(page).or(byBot).or(lastRound(page)).first().waitFor();
    } while ((await throwButton(page).isVisible()) && !(await byBot.isVisible()));
    await byBot.or(lastRound(page)).first().waitFor();
    expect([...loaded]).toEqual(['LetterOffered']);
  },
  LONG_GAME_MS,
);

it('shows the Moderator the board as they type, and keeps their draft only until it is set', async () => {
  const { address, pages } = await threePeople(browser, {});
  const [moderator, guesser] = await fromModerator(pages);
  const verdict = table(moderator).getByRole('status');
  for (const [typed, sentence] of [
    ['Area 51', 'No tile shows the digit 5. Write numbers as words.'],
    ['Kentucky', 'KENTUCKY needs 2 Ks, and the tiles have 1.'],
    ['Llanfairpwllgwyngyll', 'LLANFAIRPWLLGWYNGYLL needs 20 squares, and a line has 15.'],
    ['Ur', 'A puzzle needs at least 3 letters.'],
    ['Oslo', 'Choose its category first.'],
  ]) {
    await puzzleBox(moderator).fill(typed);
    await puzzleBox(moderator).press('Enter');
    expect(await verdict.innerText()).toBe(sentence);
  }

  await moderator.getByLabel('Countries').check();
  await button(moderator, 'Suggest some').click();
  const idea = moderator.getByRole('group', { name: 'Suggestions' }).getByRole('button').first();
  await idea.click();
  expect(await puzzleBox(moderator).inputValue()).toBe(await idea.innerText());
  await expectAccessible(moderator);

  await puzzleBox(moderator).fill('São  Tomé');
  await visit(moderator, address);
  expect(await puzzleBox(moderator).inputValue()).toBe('São  Tomé');
  expect(await lettersIn(puzzleBoard(moderator))).toBe('SAOTOME');
  expect(
    await puzzleBox(moderator).evaluate((box) => [box.spellcheck, box.autocomplete, box.translate]),
  ).toEqual([false, 'off', false]);
  expect(await stored(moderator)).toContain('Tomé');

  await puzzleBox(moderator).press('Enter');
  await heading(guesser, 'Countries').waitFor();
  await announced(guesser, 'Countries: 3 letters; then 4 letters.');
  await button(moderator, 'Hide answer').waitFor();
  expect(await stored(moderator)).not.toMatch(/tom/i);
  expect(await lettersIn(puzzleBoard(moderator))).toBe('SAOTOME');
  await expectAccessible(moderator);
  await button(moderator, 'Hide answer').click();
  expect(await lettersIn(puzzleBoard(moderator))).toBe('');
});

it('can be played from the keyboard alone, and says why an offer is refused', async () => {
  const { pages } = await threePeople(browser, { tileSet: VOWEL_TILES });
  const [moderator, first, second] = await fromModerator(pages);
  await puzzleBox(moderator).waitFor();
  for (const key of ['Space', 'Tab']) await moderator.keyboard.press(key);
  await moderator.keyboard.type('aeio aeio aeio aeio aeio aeio\n');
  await button(moderator, 'Hide answer').waitFor();

  await settled(moderator);
  await table(moderator).press('a');
  await refused(moderator, 'You are the Moderator, and the Moderator does not guess.');
  await tileRack(second).getByRole('button').first().click();
  await refused(second, 'It is another player’s go.');

  await throwButton(first).and(first.locator(':focus')).waitFor();
  await first.keyboard.press('a');
  await refused(first, 'Throw the die before you offer a letter.');
  await first.keyboard.press('Enter');
  await tileRack(first).and(first.locator(':focus')).waitFor();
  await settled(first);
  const rack = await lettersIn(tileRack(first));
  const lacking = [...'ZQXJKVW'].find((letter) => !rack.includes(letter))!;
  await first.keyboard.press(lacking.toLowerCase());
  await refused(first, `You have no ${lacking} on your rack.`);
  expect(await lettersIn(tileRack(first))).toBe(rack);
  expect(await lettersIn(puzzleBoard(first))).toBe('');
  await expectAccessible(first);

  const vowel = aimingAt('AEIO')(rack);
  const pips = Number(
    (await first.getByRole('img', { name: /^The die shows/ }).getAttribute('aria-label'))!.at(-1),
  );
  const tiles = rack.split(vowel).length - 1;
  await first.keyboard.press(vowel.toLowerCase());
  await button(first, 'Throw again').and(first.locator(':focus')).waitFor();
  expect(await lettersIn(puzzleBoard(first))).toBe(vowel.repeat(tiles));
  await announced(second, `${tiles} placed on a throw of ${pips}, for ${tiles * pips} point`);
  await expectAccessible(second);
});

it('lets a secretary keep the club’s own puzzles, and play with them', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/sign-in?next=/clubs');
  await page.getByLabel('I am new here').check();
  await signUp(page, 'Sal');
  await page.getByLabel('Club name').fill('Owl Lodge');
  await button(page, 'Found it').click();
  for (const category of ['Potions', 'Spells']) {
    await page.getByLabel('New category').fill(category);
    await button(page, 'Add category').click();
    await page.locator('option:checked', { hasText: category }).waitFor({ state: 'attached' });
  }
  await page.getByLabel('New puzzles').fill('Open sesame\nCatch 22');
  await button(page, 'Add puzzles').click();
  expect(await problem(page)).toBe('Line 2: No tile shows the digit 2. Write numbers as words.');
  await page.getByLabel('New puzzles').fill('Open sesame\nHey presto');
  await button(page, 'Add puzzles').click();
  await button(page, 'Remove HEY PRESTO').waitFor();
  await settled(page);
  await button(page, 'Remove HEY PRESTO').click();
  await button(page, 'Remove HEY PRESTO').waitFor({ state: 'detached' });
  await expectAccessible(page);
  await page.getByLabel('Category', { exact: true }).selectOption('Potions');
  await confirm(page, 'Remove this category', 'Yes, remove it');

  const [bo, cy] = [await browser.visitor(), await browser.visitor()];
  await visit(bo, page.url());
  await bo.getByText('The club’s own categories: Spells.').waitFor();
  expect(await bo.content()).not.toContain('SESAME');

  await visit(page, '/play?game=wordplay');
  await page.getByLabel('A club’s own puzzles').selectOption('Owl Lodge');
  await button(page, 'Create the game').click();
  await page.waitForURL('**/games/*');
  await joinByLink(bo, page.url(), 'Bo');
  await joinByLink(cy, page.url(), 'Cy');
  const [moderator] = await fromModerator([page, bo, cy]);
  await moderator.getByLabel('Spells').check();
  await button(moderator, 'Suggest some').click();
  await button(moderator, 'OPEN SESAME').waitFor();
  await button(moderator, 'Set one at random').click();
  await button(moderator, 'Hide answer').waitFor();
  expect(await lettersIn(puzzleBoard(moderator))).toBe('OPENSESAME');
});

it('has the rules, a step from the navigation', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/');
  await expectAccessible(page);
  await link(page, /^Rules$/).click();
  await link(page, /^Wordplay$/).click();
  await heading(page, 'How to play Wordplay').waitFor();
  await page.getByRole('img', { name: '6 letters: blank, A, blank, A, blank, blank' }).waitFor();
  await expectAccessible(page);
});
