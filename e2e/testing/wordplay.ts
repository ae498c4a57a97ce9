import { ENGLISH_TILES } from '@spellkeeper/wordplay';
import type { Page } from 'playwright-core';
import { DESKTOP, PHONE, type Browser } from './browser';
import { joinByLink, openFriendly } from './friendly';
import { button, lettersIn, result } from './playing';

/** Mostly four vowels, so that a puzzle such as AAA takes a few goes, and anyone can miss it on purpose. */
export const VOWEL_TILES = { ...ENGLISH_TILES, A: 105, E: 105, I: 105, O: 105 };

export const tileRack = (page: Page) => page.getByRole('group', { name: 'Your rack' });
export const puzzleBox = (page: Page) => page.getByRole('textbox', { name: 'Your puzzle' });
export const puzzleBoard = (page: Page) => page.getByRole('img', { name: /^The board/ });
export const throwButton = (page: Page) => button(page, /^Throw (the die|again)$/);
export const lastRound = (page: Page) => page.getByRole('region', { name: 'The last round' });

/** Ann, Bo and Cy at one game, each in a browser of their own. */
export async function threePeople(browser: Browser, wordplay: object) {
  const [ann, bo, cy] = [
    await browser.visitor(PHONE),
    await browser.visitor(DESKTOP),
    await browser.visitor(PHONE),
  ];
  const address = await openFriendly(ann, 'Ann', { people: 3, wordplay });
  await joinByLink(bo, address, 'Bo');
  await joinByLink(cy, address, 'Cy');
  return { address, pages: [ann, bo, cy] };
}

/** The pages of a game that has just begun, from its first Moderator on. */
export async function fromModerator(pages: Page[]): Promise<Page[]> {
  await Promise.all(
    pages.map((page) =>
      puzzleBox(page)
        .or(page.getByText(/^Waiting for (?!you).* to set a puzzle/))
        .waitFor(),
    ),
  );
  const setting = await Promise.all(pages.map((page) => puzzleBox(page).isVisible()));
  const first = setting.indexOf(true);
  return [...pages.slice(first), ...pages.slice(0, first)];
}

export async function setPuzzle(page: Page, text: string) {
  await page.getByRole('group', { name: 'Category' }).getByRole('radio').first().check();
  await puzzleBox(page).fill(text);
  await button(page, 'Set the puzzle').click();
  await puzzleBox(page).waitFor({ state: 'detached' });
}

/** Waits until the page's last move has been answered. */
export const settled = (page: Page) =>
  page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });

async function throwDie(page: Page): Promise<string> {
  await settled(page);
  await throwButton(page).click();
  await page.getByText('Choose a letter to offer').waitFor();
  await settled(page);
  return lettersIn(tileRack(page));
}

/** Throws, and offers the letter that `choose` picks from the rack. */
export async function takeGo(page: Page, choose: (rack: string) => string) {
  const letter = choose(await throwDie(page));
  await tileRack(page).locator(`[data-letter="${letter}"]`).first().click();
  await page.getByText('Choose a letter to offer').waitFor({ state: 'detached' });
}

const commonest = (letters: string[]) =>
  letters.toSorted(
    (one, other) =>
      letters.filter((letter) => letter === other).length - letters.filter((letter) => letter === one).length,
  )[0];

/** Offers a letter of the answer or, with none, whichever brings most new tiles. */
export const aimingAt = (answer: string) => (rack: string) =>
  [...rack].find((letter) => answer.includes(letter)) ?? commonest([...rack]);

class CannotMiss extends Error {}

const missing = (answer: string) => (rack: string) => {
  const letter = [...rack].findLast((held) => !answer.includes(held));
  if (!letter) throw new CannotMiss(`A rack of ${rack} cannot miss ${answer}.`);
  return letter;
};

/** The server deals, and in about one round in a hundred the planned loser has only hits. Then a new game is played. */
export async function asPlanned<Outcome>(playGame: () => Promise<Outcome>): Promise<Outcome> {
  try {
    return await playGame();
  } catch (error) {
    if (error instanceof CannotMiss) return asPlanned(playGame);
    throw error;
  }
}

/** Takes this page's goes until the round with that name has ended. */
export async function guessUntilOver(page: Page, round: string, choose: (rack: string) => string) {
  const over = page.getByRole('link', { name: new RegExp(`^${round} ·`) }).or(result(page));
  for (;;) {
    await throwButton(page).or(over).first().waitFor();
    if (await over.first().isVisible()) return;
    await takeGo(page, choose);
  }
}

/** A round that `winner` wins, because `loser` places nothing. */
export async function playRound(round: string, answer: string, [moderator, winner, loser]: Page[]) {
  await setPuzzle(moderator, answer);
  await Promise.all([
    guessUntilOver(winner, round, aimingAt(answer)),
    guessUntilOver(loser, round, missing(answer)),
  ]);
}
