import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { expectAccessible } from './testing/accessibility';
import { PHONE, visit } from './testing/browser';
import { ask, eventsOf, joinByLink, openFriendly, solo } from './testing/friendly';
import { member, openBoard } from './testing/league-board';
import { lettersIn, playToEnd, result, table } from './testing/playing';
import { siteAndBrowser } from './testing/suite';

const { browser } = siteAndBrowser();

const idOf = (address: string) => address.split('/')[2];
const said = (page: Page, sentence: string) =>
  page.getByRole('status').filter({ hasText: sentence }).waitFor();

async function send(page: Page, mutation: string, details: string) {
  const answer = await ask(
    page,
    `mutation { ${mutation}(commandId: "${randomUUID()}", ${details}) { ... on Refusal { message } } }`,
  );
  expect(answer).toEqual({});
}

it('shows a hand’s throws, and the rules behind its score', async () => {
  const page = await browser.visitor(PHONE);
  const address = await openFriendly(page, 'Ann', solo({ hands: 1 }));
  const moves = [
    ['rollDice', ''],
    ['rerollLetters', 'dice: [1, 4]'],
    ['submitHand', 'layout: { text: "WAND/...O/...G" }'],
  ];
  for (const [place, [mutation, details]] of moves.entries())
    await send(page, mutation, `game: "${idOf(address)}", step: ${place + 1}, ${details}`);

  await visit(page, `${address}/replay?part=hand-1-seat-0`);
  await said(page, 'Ann played WAND and DOG for 34 points.');
  const [wand, dog] = await page
    .getByRole('list', { name: 'The score, worked out' })
    .locator('> li')
    .allTextContents();
  expect(wand).toMatch(/= 24.*Wizard Word list.*twice for D.*10.*doubled× 2.*4 dice\+ 4/);
  expect(dog).toMatch(/= 10.*dictionary/);
  expect(await lettersIn(page.getByRole('group', { name: 'First roll' }))).toBe('WANDOGHEX');
  expect(
    await page
      .getByRole('group', { name: /^After re-rolling 2 dice/ })
      .getByTitle('re-rolled')
      .count(),
  ).toBe(2);
  await page.getByRole('img', { name: /The latest: Ann 34/ }).waitFor();
  await expectAccessible(page);
});

it('names whoever held a seat at the time', async () => {
  const [ann, other] = [await browser.visitor(), await browser.visitor()];
  const address = await openFriendly(ann, 'Ann', { people: 3, wxyzaerds: { hands: 1 } });
  await joinByLink(other, address, 'Bo');
  await send(other, 'leaveGame', `game: "${idOf(address)}"`);
  await send(ann, 'addBot', `game: "${idOf(address)}"`);

  const step = 1 + (await eventsOf(ann)).findIndex(({ type }) => type === 'SeatTaken');
  await visit(ann, `${address}/replay?step=${step}`);
  await said(ann, 'Bo took a seat.');
  await ann.getByRole('link', { name: /Seat 2 was given up/ }).click();
  await ann.getByText(/^Step .* by Bo$/).waitFor();
});

it('follows a ruling and its reversal, in the replay and on the finished game’s page', async () => {
  const [moderator, ann, bo] = await Promise.all(['Mod', 'Cy', 'Di'].map((name) => member(browser, name)));
  const address = await openBoard(moderator, [[ann], [bo]], { boardGroups: [{ boards: 1, length: 1 }] });
  await Promise.all([ann, bo].map((page) => visit(page, address)));
  await playToEnd(ann, bo);
  await visit(bo, `${address}/replay?part=hand-1-seat-0`);
  const rule = (ruling: string) =>
    send(moderator, 'makeRuling', `reason: "As agreed.", ruling: { ${ruling} }`);
  const hand = 'part: "hand-1-seat-0"';

  await rule(
    `subject: { gameId: "${idOf(address)}", ${hand} }, remedy: { kind: ADJUST_POINTS, ${hand}, seat: 0, points: 500 }`,
  );
  await result(ann).getByText('As it stands after a ruling.').waitFor();
  await table(bo).getByRole('region', { name: 'As ruled' }).getByText('A ruling added 500 points.').waitFor();
  await table(bo).getByRole('region', { name: 'As played' }).waitFor();
  await expectAccessible(bo);
  await bo
    .locator('[data-marks]')
    .getByTitle(/gains 500 points/)
    .last()
    .click();
  await said(bo, 'gains 500 points in hand 1.');
  await bo.getByText(/^Step .* by Mod$/).waitFor();

  const { docket } = await ask(moderator, `{ game(id: "${idOf(address)}") { docket { disputes { id } } } }`);
  await rule(`disputeId: "${docket.disputes[0].id}", remedy: { kind: REVERSE, ruling: 1 }`);
  await result(ann).getByText('As it stands after a ruling.').waitFor({ state: 'detached' });
  await bo.getByText('Reversed', { exact: true }).first().waitFor();
});
