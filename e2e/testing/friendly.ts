import { randomUUID } from 'node:crypto';
import { DIE_COLOURS, STANDARD_DICE } from '@spellkeeper/wxyzaerds';
import type { Page } from 'playwright-core';
import { visit } from './browser';
import { button } from './playing';

/** A set whose nine dice each have one letter on every face, so that a test knows its roll. */
export function loadedDice(letters: string) {
  const dice = DIE_COLOURS.map((colour, die) => ({ colour, faces: Array(6).fill(letters[die]) }));
  return { name: 'Loaded', values: STANDARD_DICE.values, dice };
}

/** Sends a GraphQL operation as the page's visitor, and gives its one field. */
export async function ask(page: Page, query: string, variables: object = {}) {
  const answer = await (await page.request.post('/graphql', { data: { query, variables } })).json();
  if (answer.errors) throw new Error(JSON.stringify(answer.errors));
  return Object.values(answer.data)[0];
}

/** Makes a friendly through the API, opens it as its creator, and gets ready. Gives its address. */
export async function openFriendly(page: Page, name: string, input: object): Promise<string> {
  await visit(page, '/play');
  await page.request.post('/api/auth/sign-in/anonymous', {
    data: {},
    headers: { origin: new URL(page.url()).origin },
  });
  await ask(page, 'mutation ($name: String!) { changeName(name: $name) { __typename } }', { name });
  const created = await ask(
    page,
    `mutation ($commandId: ID!, $input: FriendlyInput!) {
      createFriendly(commandId: $commandId, input: $input) {
        ... on GameReceipt { game { id } }
        ... on Refusal { message }
      }
    }`,
    { commandId: randomUUID(), input },
  );
  if (created.message) throw new Error(created.message);
  const address = `/games/${created.game.id}`;
  await visit(page, address);
  await button(page, 'Ready').click();
  await button(page, 'Ready').waitFor({ state: 'detached' });
  return address;
}

export async function joinByLink(page: Page, link: string, name: string) {
  await visit(page, link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the game').click();
  await button(page, 'Join the game').waitFor({ state: 'detached' });
}

/** The two players of a game that has begun, with the one who is to roll first. */
export async function inOrderOfPlay(one: Page, other: Page): Promise<[Page, Page]> {
  await one.getByRole('region', { name: 'The table' }).waitFor();
  return (await button(one, 'Roll the dice').isVisible()) ? [one, other] : [other, one];
}

export const WANDOGHEX = loadedDice('WANDOGHEX');
export const solo = (options: object = {}) => ({
  people: 1,
  wxyzaerds: { hands: 3, diceSet: WANDOGHEX, ...options },
});

export async function eventsOf(
  page: Page,
): Promise<{ type: string; body: { seat: number; layout: string } }[]> {
  const id = new URL(page.url()).pathname.split('/')[2];
  return (await ask(page, 'query ($id: ID!) { game(id: $id) { events { nodes { type body } } } }', { id }))
    .events.nodes;
}
