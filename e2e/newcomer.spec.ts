import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { button, lettersIn, mat, playToEnd, roll, spareDie, submit, wordBox } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

const link = (page, name) => page.getByRole('link', { name });
const guide = (page, text) => page.getByRole('region', { name: 'The guide' }).getByText(text).waitFor();

async function tapOut(page, letters) {
  for (const letter of letters) await spareDie(page, letter).tap();
}

it('takes a newcomer from the home page, through the guided game, to a bot game and its review', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/');
  await link(page, 'Learn in four hands').tap();

  await roll(page);
  await tapOut(page, 'PLANET');
  await expectAccessible(page);
  await submit(page);

  await roll(page);
  await button(page, 'Re-roll Cobra').tap();
  await guide(page, 'Growth lets you');
  await page.reload();
  await button(page, /^Re-roll up.to.5/).click();
  for (const letter of 'JQ') await page.locator(`[aria-pressed] [data-letter="${letter}"]`).tap();
  await button(page, 'Re-roll 2 dice').tap();
  await wordBox(page).pressSequentially('growth');
  await submit(page);

  await roll(page);
  await tapOut(page, 'CAT');
  await button(page, /^Play for/).tap();
  await guide(page, 'Try WAND');
  await button(page, 'Take back every die').tap();
  await tapOut(page, 'WAND');
  await submit(page);

  expect(await roll(page)).toHaveLength(10);
  await tapOut(page, 'JAM');
  const j = await mat(page).locator('[data-letter="J"]').boundingBox();
  await page.touchscreen.tap(j.x + j.width / 2, j.y + j.height * 1.6);
  await tapOut(page, 'OG');
  await submit(page);
  await guide(page, 'You know how to play');

  await button(page, 'Play now against a bot').tap();
  await playToEnd(page);
  await link(page, 'Review the game').tap();
  const accuracy = page.getByRole('navigation', { name: 'Accuracy' });
  await accuracy.getByText('Novice Grimalkin').waitFor();
  const hands = page.getByRole('region', { name: /^Hand \d$/ });
  expect(await hands.count()).toBe(5);
  const missed = hands.filter({ hasText: /Missed/ }).first();
  expect(await lettersIn(missed.getByRole('img', { name: /^The layout/ }).last())).toMatch(/^[A-Z]{3,}$/);
  await expectAccessible(page);
  const [own] = /\d+%/.exec(await accuracy.locator('[aria-current]').innerText());

  await link(page, 'Solve any roll').tap();
  await page.getByRole('textbox', { name: 'Dice' }).fill('dnaw');
  await button(page, 'Solve').tap();
  await page.getByRole('heading', { name: 'Best: 20 points' }).waitFor();
  await expectAccessible(page);

  await page.goBack();
  await link(page, 'Back to the game').tap();
  await page
    .getByRole('region', { name: 'Result' })
    .getByRole('link')
    .filter({ hasNotText: 'Novice' })
    .first()
    .tap();
  await page.locator('section', { hasText: 'Wxyzaerds accuracy' }).getByText(own).first().waitFor();
}, 180_000);
