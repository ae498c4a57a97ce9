import { randomUUID } from 'node:crypto';
import type { Client } from './client';

const ANSWER = `... on Refusal { code message } ... on GameReceipt { version events { type body hash } game { id } }`;

const ARGUMENTS = {
  joinGame: { value: 'String!' },
  rollDice: { step: 'Int!' },
  rerollCobra: { step: 'Int!' },
  rerollLetters: { step: 'Int!', dice: '[Int!]!' },
  submitHand: { step: 'Int!', layout: 'LayoutInput!', claim: 'ClaimInput' },
  answerClaim: { step: 'Int!', accept: 'Boolean!' },
  withdrawClaim: { step: 'Int!' },
  setPuzzle: { step: 'Int!', category: 'String!', text: 'String' },
  throwDie: { step: 'Int!' },
  takeScoring: { code: 'String' },
  scoreAtTable: { step: 'Int!', entry: 'JSON!' },
  confirmSheet: { step: 'Int!' },
  offerLetter: { step: 'Int!', letter: 'String!' },
};

/** The text of any mutation that takes a game. */
export function gameMutation(name: string, selection = ANSWER): string {
  const all = Object.entries({ commandId: 'ID!', game: 'ID!', ...ARGUMENTS[name] });
  const declared = all.map(([argument, type]) => `$${argument}: ${type}`).join(', ');
  return `mutation (${declared}) { ${name}(${all.map(([argument]) => `${argument}: $${argument}`).join(', ')}) { ${selection} } }`;
}

export function createFriendly(client: Client, input: object = {}, variables: object = {}) {
  const mutation = `mutation ($commandId: ID!, $input: FriendlyInput!) { createFriendly(commandId: $commandId, input: $input) { ${ANSWER} } }`;
  return client.send(mutation, { input, ...variables });
}

const GAME = `query ($id: ID!) { game(id: $id) {
  status version step seed commitment turn { kind seats deadline } viewer { seat moderates mayHost mayStart }
  seats { player { name isBot } ready score rank won }
  view { ... on WxyzaerdsView { hand { number playOff roll { cobra dice { die face } } } sheet { seat points timedOut } } }
  events { nodes { type body version } }
} }`;

/** One game, as these clients see and play it through the API. They are in seat order. */
export function gameAt(id: string, clients: Client[]) {
  const game = {
    id,
    read: async (client = clients[0]) => (await client.query(GAME, { id })).game,
    types: async () => (await game.read()).events.nodes.map(({ type }) => type),
    /** Sends at the present step, unless another is given. */
    async send(client: Client, name: string, variables: object = {}) {
      const step = 'step' in (ARGUMENTS[name] ?? {}) ? { step: (await game.read()).step } : {};
      return client.send(gameMutation(name), { game: id, ...step, ...variables });
    },
    join: (client: Client) => game.send(client, 'joinGame', { value: randomUUID() }),
    /** The player to move, then the one after. */
    async order() {
      const [seat] = (await game.read()).turn.seats;
      return [clients[seat], clients[(seat + 1) % clients.length]];
    },
    /** The player to move rolls, and lays out nothing. */
    async pass() {
      const [mover] = await game.order();
      expect(await game.send(mover, 'rollDice')).toHaveProperty('version');
      expect(await game.send(mover, 'submitHand', { layout: { text: '' } })).toHaveProperty('version');
    },
  };
  return game;
}

export async function startFriendly(clients: Client[], input: object = {}) {
  const created = await createFriendly(clients[0], { people: clients.length, ...input });
  const game = gameAt(created.game.id, clients);
  for (const client of clients) expect(await game.join(client)).toHaveProperty('version');
  return game;
}

/** Dice that always show these nine letters, each worth 1. */
export function loadedDice(letters: string) {
  const colours = ['brown', 'black', 'dark-blue', 'green', 'orange', 'yellow', 'purple', 'red', 'light-blue'];
  return {
    name: 'loaded',
    values: Object.fromEntries([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [letter, 1])),
    dice: colours.map((colour, die) => ({ colour, faces: Array(6).fill(letters[die]) })),
  };
}
