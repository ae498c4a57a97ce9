import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, eventually, gameMutation, startFriendly } from '@spellkeeper/api/testing';
import { killableServer } from './testing/killable-server';

let server;

beforeAll(async () => (server = await killableServer()));
afterAll(() => server.close());

it('keeps every move that it answered, and plays each level game off once, though it is killed again and again', async () => {
  const url = await server.start();
  const players = await Promise.all([0, 1].map(() => new Client(url).asGuest()));
  const games = await Promise.all(
    Array.from({ length: 8 }, () => startFriendly(players, { wxyzaerds: { hands: 1 } })),
  );
  const answered = new Map(games.map(({ id }) => [id, []]));

  /** As the site does: the same command again, until there is an answer. */
  async function persist(client, name, variables) {
    const command = { commandId: randomUUID(), ...variables };
    const answer = await eventually(() => client.send(gameMutation(name), command));
    answered.get(variables.game).push(...answer.events.map(({ hash }) => hash));
  }

  // Nobody ever scores, so each game is level after its one hand and after all ten play-off hands.
  async function passToTheEnd(game) {
    for (;;) {
      const { status, turn, step } = await eventually(() => game.read());
      if (status === 'FINISHED') return;
      if (turn.kind === 'HOUSE') {
        await sleep(20);
        continue;
      }
      const mover = players[turn.seats[0]];
      await persist(mover, 'rollDice', { game: game.id, step });
      const rolled = await eventually(() => game.read());
      await persist(mover, 'submitHand', { game: game.id, step: rolled.step, layout: { text: '' } });
    }
  }

  const playing = Promise.all(games.map(passToTheEnd));
  for (const answers of [60, 220]) {
    await eventually(() => expect([...answered.values()].flat().length).toBeGreaterThan(answers));
    await server.kill();
    const restarted = await server.start();
    for (const player of players) player.url = restarted;
  }
  await playing;

  for (const { id } of games) {
    const { game } = await players[0].query(
      'query ($id: ID!) { game(id: $id) { events { nodes { type body hash } } } }',
      { id },
    );
    const ofType = (type) => game.events.nodes.filter((event) => event.type === type);
    expect(game.events.nodes.map(({ hash }) => hash)).toEqual(expect.arrayContaining(answered.get(id)));
    expect(ofType('PlayOffCalled').map(({ body }) => body.number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect([ofType('DiceRolled'), ofType('LotsDrawn')].map(({ length }) => length)).toEqual([22, 1]);
  }
}, 180_000);
