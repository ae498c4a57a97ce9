import { randomUUID } from 'node:crypto';
import { at } from '@spellkeeper/decider';
import { captainOf, type Landmarks, type Thing } from '../landmarks';
import { open } from '../pages';
import type { Visitor } from '../visitor';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const COLOURS = ['brown', 'black', 'dark-blue', 'green', 'orange', 'yellow', 'purple', 'red', 'light-blue'];
/** They always show Z, so there is always a word to claim. */
const LOADED_DICE = {
  name: 'loaded',
  values: Object.fromEntries([...LETTERS].map((letter) => [letter, 1])),
  dice: COLOURS.map((colour) => ({ colour, faces: Array(6).fill('Z') })),
};

const ROLLS = 17;

interface Position {
  readonly step: number;
  readonly turn: { readonly seats: number[] };
}

export async function createFriendly(host: Visitor, input: object): Promise<string> {
  return (await host.prepare<{ game: Thing }>('createFriendly', { input })).game.id;
}

/** Has whoever is awaited, or another player, make a move. */
async function move(
  players: Visitor[],
  game: string,
  mutation: string,
  more = {},
  by?: Visitor,
): Promise<Visitor> {
  const { step, turn } = await at(players, 0).look<Position>(
    `{ game(id: "${game}") { step turn { seats } } }`,
  );
  const mover = by ?? at(players, at(turn.seats, 0));
  await mover.send(mutation, { game, step, ...more });
  return mover;
}

async function start(players: Visitor[], input: object): Promise<string> {
  const game = await createFriendly(at(players, 0), { people: players.length, ...input });
  for (const player of players) await player.send('joinGame', { game, value: randomUUID() });
  return game;
}

async function playWxyzaerds(players: Visitor[]): Promise<void> {
  const game = await start(players, { wxyzaerds: { claims: true, diceSet: LOADED_DICE } });
  const claim = (word: string): object => ({ layout: { text: word }, claim: { word, as: 'WORD' } });
  await move(players, game, 'rollDice');
  await move(players, game, 'rerollCobra');
  await move(players, game, 'rerollLetters', { dice: [0] });
  await move(players, game, 'submitHand', claim('ZZZZ'));
  await move(players, game, 'answerClaim', { accept: true });
  const claimant = await move(players, game, 'rollDice');
  await move(players, game, 'submitHand', claim('ZZZZZ'));
  await move(players, game, 'withdrawClaim', {}, claimant);
  await claimant.hear('GameUpdates', { game, after: 0 });
  await claimant.send('resign', { game });
}

/**
 * The growth of a move is judged by this one. It takes little more than the heartbeat or a queue's look for jobs,
 * and one of those falls within about a third of the samples, so its median needs many.
 */
async function rollOften(players: Visitor[]): Promise<void> {
  const game = await start(players, { wxyzaerds: { hands: ROLLS } });
  for (let roll = 0; roll < ROLLS; roll++) {
    const roller = await move(players, game, 'rollDice');
    const { step } = await roller.look<Position>(`{ game(id: "${game}") { step } }`);
    await roller.prepare('submitHand', { game, step, layout: { text: '' } });
  }
  await at(players, 0).prepare('resign', { game });
}

async function playWordplay(players: Visitor[]): Promise<void> {
  const game = await start(players, { wordplay: {} });
  const { turn } = await at(players, 0).look<Position>(`{ game(id: "${game}") { turn { seats } } }`);
  await at(players, at(turn.seats, 0)).ask('PuzzleSuggestions', { game, category: 'Things' });
  await move(players, game, 'setPuzzle', { category: 'Things' });
  const thrower = await move(players, game, 'throwDie');
  const { view } = await thrower.look<{ view: { rack: string } }>(
    `{ game(id: "${game}") { view { ... on WordplayView { rack } } } }`,
  );
  await move(players, game, 'offerLetter', { letter: view.rack.charAt(0) });
}

async function scoreAtTable(scorer: Visitor, other: Visitor): Promise<void> {
  const table = { players: [{ id: scorer.id }, { id: other.id }] };
  const game = await createFriendly(other, { wxyzaerds: { hands: 1 }, table });
  const step = async (): Promise<number> =>
    (await scorer.look<{ table: Position }>(`{ game(id: "${game}") { table { step } } }`)).table.step;
  await scorer.send('takeScoring', { game });
  await open(scorer, '/score/[id]', [game]);
  await scorer.ask('GameToScore', { id: game });
  const hands = ['WAND', 'CAT'].map((layout, by) => ({
    type: 'Move',
    by,
    move: { type: 'TypeHand', layout, cobra: 'truth' },
  }));
  for (const entry of [{ type: 'Start' }, ...hands, { type: 'HandIn' }])
    await scorer.send('scoreAtTable', { game, step: await step(), entry });
  await other.send('confirmSheet', { game, step: await step() });
}

export async function tourGames({ spectator, league }: Landmarks): Promise<void> {
  const { home } = at(league.fixtures, 0);
  const host = await captainOf(home, spectator);
  const players = [host, ...(await Promise.all(home.roster.slice(1).map(({ id }) => spectator.signIn(id))))];
  const guest = at(players, 1);

  const { id: game } = (await host.send<{ game: Thing }>('createFriendly', { input: { people: 4 } })).game;
  await host.send('addBot', { game, level: 'NOVICE' });
  await guest.prepare('joinGame', { game, value: randomUUID() });
  await guest.send('leaveGame', { game });
  await host.send('cancelGame', { game });

  await playWxyzaerds([host, guest]);
  await rollOften([host, guest]);
  await playWordplay(players);
  await scoreAtTable(host, guest);
}
