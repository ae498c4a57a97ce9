import { randomUUID } from 'node:crypto';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { ask, WANDOGHEX } from './testing/friendly';
import { heading, link, problem, signUp } from './testing/people';
import { button, roll, wordBox } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

it('takes an invented word from a claim into a club’s Dictionary, and scores it in the next game', async () => {
  const page = await browser.visitor(PHONE);
  await visit(page, '/sign-in?next=/clubs');
  await page.getByLabel('I am new here').check();
  await signUp(page, 'Morgana');
  const club = await ask(
    page,
    'mutation ($id: ID!) { createClub(commandId: $id, name: "Owls") { ... on Club { address } } }',
    { id: randomUUID() },
  );
  await visit(page, `/clubs/${club.address}`);

  await link(page, 'Dice and tiles').click();
  await button(page, 'New dice set').click();
  await page.getByLabel('Name of the set').fill('The old box');
  for (const { colour, faces } of WANDOGHEX.dice)
    await page.getByRole('textbox', { name: colour.replace('-', ' ') }).fill(faces.join(''));
  await expectAccessible(page);
  await button(page, 'Save the set').click();
  await heading(page, 'The old box').waitFor();

  await link(page, 'Files').click();
  const list = {
    name: 'mots.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('gêne\r\nöndé\r\nest-ce\r\n'),
  };
  await page.getByLabel('A word list in your language').setInputFiles(list);
  await page.getByRole('button', { name: 'Check it', disabled: false }).click();
  await page.getByText('It has a hyphen.').waitFor();
  await page.getByLabel('Name of the list').fill('Français');
  await expectAccessible(page);
  await button(page, 'Use it in place of English').click();
  await link(page, 'Download the list').waitFor();

  const words = await page.context().newPage();
  await visit(words, `/clubs/${club.address}/dictionary`);
  await words.getByLabel('New word').fill('truth');
  await button(words, 'Add it').click();
  expect(await problem(words)).toContain('TRUTH is a Cobra Word');

  async function typeInNewGame(word: string) {
    await visit(page, `/clubs/${club.address}/dictionary`);
    await link(page, 'Play with it').click();
    await page.getByLabel('Solo').check();
    await page.getByLabel('Dice', { exact: true }).selectOption('The old box (Owls)');
    await button(page, 'Start the game').click();
    await roll(page);
    await wordBox(page).pressSequentially(word);
  }
  await typeInNewGame('gnox');
  await page.getByText('GNOX is not in the word lists').waitFor();
  await button(page, 'Claim').click();
  await button(page, 'GNOX as a Wizard Word 26 points').click();

  await words.getByText('Claimed by Morgana in a game').waitFor();
  await expectAccessible(words);
  await button(words, 'Accept GNOX').click();
  await words.getByRole('dialog').getByLabel('Definition').fill('The <hush> after a spell');
  await button(words, 'Accept it').click();
  await words.getByRole('listitem').getByText('accepted by Morgana').waitFor();
  await words.getByRole('searchbox').fill('hush');
  await button(words, 'Search').click();
  await words.getByText('HUSH does not count as a word here.').waitFor();
  await words.getByText('The <hush> after a spell').waitFor();

  await typeInNewGame('gnox');
  await button(page, 'Play for 26').click();
  await page.getByText('The pool grows to 10 dice').waitFor();
  await roll(page);
  await wordBox(page).pressSequentially('onde');
  await button(page, /^Play for \d/).waitFor();
  await page.getByText('Owls, version 2').waitFor();
});
