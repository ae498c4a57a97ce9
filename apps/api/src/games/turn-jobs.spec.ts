import { setTimeout as sleep } from 'node:timers/promises';
import { CommandBus } from '@nestjs/cqrs';
import { Database } from '@spellkeeper/database';
import { JobQueue } from '../jobs/job-queue';
import { openApplication } from '../server/application';
import { eventually } from '../testing/eventually';
import { startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { GameCommand } from './game-command';

let server, ann, bob;

beforeAll(async () => {
  server = await startTestServer();
  [ann, bob] = await Promise.all([0, 1].map(() => server.client().asGuest()));
});
afterAll(() => server.close());

const count = async (game, type) => (await game.types()).filter((name) => name === type).length;
const sql = async (text, values) => (await server.running.get(Database).pool.query(text, values)).rows;
const alarms = (game) => sql(`SELECT id FROM bullmq.job WHERE id LIKE $1`, [`check-clock-${game.id}-%`]);
const idle = () =>
  eventually(async () =>
    expect(
      await sql(`SELECT id FROM bullmq.job WHERE queue NOT IN ('clocks', 'markers', 'reviews')`),
    ).toEqual([]),
  );

it('keeps one alarm for a game, however many turns are taken', async () => {
  const game = await startFriendly([ann, bob], { clock: { per: 'HAND', seconds: 600 } });
  for (let hand = 0; hand < 6; hand++) await game.pass();
  const lags = () => server.running.get(JobQueue).lags();
  await eventually(async () => expect(await lags()).toContainEqual({ name: 'turns', events: 0, seconds: 0 }));
  expect(await alarms(game)).toHaveLength(1);
  await game.send(ann, 'resign');
});

it('calls a level game’s play-off exactly once, though no server ran between cause and effect', async () => {
  const game = await startFriendly([ann, bob], { wxyzaerds: { hands: 1 } });
  await game.pass();
  const [last] = await game.order();
  await game.send(last, 'rollDice');
  const { step } = await game.read();
  const { id } = (await last.query('{ viewer { player { id } } }')).viewer.player;
  await server.stop();

  const withoutJobs = await openApplication(server.location, { mode: 'inspect', botPauseMs: 0 });
  const sending = { actor: { id, playerIds: [id], roles: ['guest'] }, commandId: 'level' };
  const move = { type: 'SubmitHand', layout: '', claim: null };
  const { events } = await withoutJobs
    .get(CommandBus)
    .execute(new GameCommand(sending, game.id, { type: 'MakeMove', step, move }));
  await withoutJobs.close();
  expect(events.at(-1).body.kind).toBe('house');

  await server.startAgain();
  await eventually(async () => expect((await game.read()).view.hand).toMatchObject({ playOff: true }));
  await server.running.get(JobQueue).recreateJobs();
  await idle();
  expect(await count(game, 'PlayOffCalled')).toBe(1);
});

it('counts no downtime, and then ends the hand on time even if the queue was lost', async () => {
  const game = await startFriendly([ann, bob], { clock: { per: 'HAND', seconds: 5 } });
  const deadline = async () => Date.parse((await game.read()).turn.deadline);
  const original = await deadline();
  await eventually(async () => expect(await alarms(game)).toHaveLength(1));
  await sql('DELETE FROM bullmq.job');
  await server.stop();
  await sleep(original - Date.now() + 500);

  await server.startAgain();
  await eventually(async () => expect(await count(game, 'ClockRestored')).toBeGreaterThan(0));
  expect(await count(game, 'HandTimedOut')).toBe(0);
  const restored = await deadline();
  expect(restored).toBeGreaterThan(Date.now());

  await eventually(async () => expect(await count(game, 'HandTimedOut')).toBe(1));
  const { view, events } = await game.read();
  expect(view.sheet).toMatchObject([{ points: 0, timedOut: true }]);
  expect(events.nodes.at(-1).body.at).toBeGreaterThanOrEqual(restored);
});

it('rings again for a deadline that moved on after its alarm was set', async () => {
  const game = await startFriendly([ann, bob], { clock: { per: 'HAND', seconds: 5 } });
  await eventually(async () => expect(await alarms(game)).toHaveLength(1));
  await game.pass();
  await eventually(async () => expect(await count(game, 'HandTimedOut')).toBe(1));
  expect((await game.read()).view.sheet).toMatchObject([{ timedOut: false }, { timedOut: true }]);
});
