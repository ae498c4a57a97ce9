import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { inOrderOfPlay, loadedDice } from './testing/friendly';
import { member, openBoard } from './testing/league-board';
import { button, playToEnd, result, roll, wordBox } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

it('lets the Moderator start a board without an absentee, and calls them from another page to rule on a claim', async () => {
  const [moderator, ann, bo] = [
    await member(browser, 'Mod'),
    await member(browser, 'Ann', PHONE),
    await member(browser, 'Bo'),
  ];
  const address = await openBoard(moderator, [[ann], [bo]], {
    boards: 1,
    hands: 1,
    options: { diceSet: loadedDice('WANDOGHEX') },
  });
  await visit(ann, address);
  await button(ann, 'Ready').click();
  await visit(moderator, address);
  await moderator.getByRole('heading', { name: 'Waiting for Bo', exact: true }).waitFor();
  await expectAccessible(moderator);
  await button(moderator, 'Start without waiting').click();
  await button(moderator, 'Start now').click();
  await moderator.getByRole('region', { name: 'The table' }).waitFor();

  await visit(moderator, '/leagues');
  const call = () => moderator.getByRole('complementary', { name: 'Moderator’s duty' });
  expect(await call().count()).toBe(0);

  await visit(bo, address);
  const [first, second] = await inOrderOfPlay(ann, bo);
  await roll(first);
  await wordBox(first).pressSequentially('gnox');
  await button(first, 'Claim').click();
  await button(first, /as a Wizard Word/).click();
  await button(second, 'Reject').click();
  await moderator.locator('[aria-live=assertive]').getByText('Decide a claim as Moderator').waitFor();
  expect(await call().innerText()).toMatch(/Board 1, .*Owls/);
  await expectAccessible(moderator);
  await call().getByRole('link').click();
  await moderator.getByText('objected. Waiting for the Moderator.').waitFor();
  expect(await moderator.title()).toContain('Your turn');
  expect(await call().count()).toBe(0);
  await expectAccessible(ann);
  await button(moderator, 'Accept as Moderator').click();

  await playToEnd(ann, bo);
  await result(first).getByRole('heading', { name: 'You won!' }).waitFor();
  await result(moderator).getByText('for Owls').waitFor();
  await result(second).and(second.locator(':focus')).waitFor();
  await result(ann).getByRole('link', { name: 'Back to the fixture' }).click();
  await ann.waitForURL('**/leagues/coven-cup/seasons/1/fixtures/1');
});
