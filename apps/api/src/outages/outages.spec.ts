import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@spellkeeper/database';
import { AttemptLimit } from '../accounts/attempt-limit';
import { Games } from '../games/games';
import { Allowance } from '../limits/allowance';
import { openApplication } from '../server/application';
import { log } from '../server/log';
import { eventually } from '../testing/eventually';
import { gameMutation, loadedDice, startFriendly } from '../testing/friendly';
import { moveClock } from '../testing/moved-clock';
import { startTestServer } from '../testing/test-server';

const HOUR = 3_600_000;
const clock = { per: 'HAND', seconds: 600 };

let server, ann, bob;

beforeAll(async () => {
  server = await startTestServer();
  [ann, bob] = await Promise.all([0, 1].map(() => server.client().asGuest()));
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.close());

const sql = (text) => server.running.get(Database).pool.query(text);
const givenBack = async (game) =>
  (await game.read()).events.nodes.reduce(
    (ms, { type, body }) => ms + (type === 'ClockRestored' ? body.ms : 0),
    0,
  );

it('counts no time while moves cannot be stored, though the heartbeat could be', async () => {
  jest.spyOn(log, 'error').mockImplementation(() => undefined);
  const game = await startFriendly([ann, bob], { clock });
  const [mover] = await game.order();
  const move = { commandId: randomUUID(), game: game.id, step: (await game.read()).step };
  await sql(`CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    CREATE TRIGGER no_room BEFORE INSERT ON "Event" EXECUTE FUNCTION no_room()`);
  expect(await mover.request(gameMutation('rollDice'), move)).toHaveProperty('errors');
  await sleep(3_000);
  await sql('DROP TRIGGER no_room ON "Event"');

  expect(await mover.send(gameMutation('rollDice'), move)).toHaveProperty('version');
  expect(await givenBack(game)).toBeGreaterThan(2_500);
});

it('refuses after a restart exactly what it refused before', async () => {
  const game = await startFriendly([ann, bob], { wxyzaerds: { diceSet: loadedDice('WANDOGQET') } });
  const [mover, other] = await game.order();
  await game.send(mover, 'rollDice');
  await game.send(mover, 'rerollCobra');
  await game.send(mover, 'rerollLetters', { dice: [0] });
  const claim = { layout: { text: 'QOG' }, claim: { word: 'QOG', as: 'WIZARD_WORD' } };
  await game.send(mover, 'submitHand', claim);
  await game.send(other, 'answerClaim', { accept: false });
  const refusals = async () => [
    (await game.send(mover, 'rollDice')).code,
    (await game.send(mover, 'rerollCobra')).code,
    (await game.send(mover, 'rerollLetters', { dice: [1] })).code,
    (await game.send(mover, 'submitHand', claim)).code,
  ];
  const before = await refusals();
  expect(before).toEqual([
    'already-rolled',
    'cobra-already-rerolled',
    'letters-already-rerolled',
    'already-claimed',
  ]);

  await server.stop();
  await server.startAgain();
  expect(await refusals()).toEqual(before);
});

it('neither charges nor hurries a bot for downtime, even when its move falls to a simulation', async () => {
  await server.stop();
  await server.startAgain({ role: 'site' });
  const game = await startFriendly([ann], { bots: 1, clock });
  if ((await game.read()).turn.seats[0] === 0) await game.pass();
  await server.stop();
  moveClock(HOUR);
  const warn = jest.spyOn(log, 'warn');

  const simulation = await openApplication(server.location, { mode: 'simulate', botPauseMs: 0 });
  const awaited = async () => (await simulation.get(Games).fold(game.id)).summary.turn.seats[0];
  await eventually(async () => expect(await awaited()).toBe(0)).finally(() => simulation.close());
  await server.startAgain();
  expect(await givenBack(game)).toBeGreaterThanOrEqual(HOUR);
  expect(await game.types()).not.toContain('HandTimedOut');
  expect(warn).not.toHaveBeenCalled();
});

describe('a clock that is set back', () => {
  it('costs nobody their turn when it is put right, or in an outage meanwhile', async () => {
    const earlier = await startFriendly([ann, bob], { clock });
    moveClock(HOUR);
    await earlier.pass();
    moveClock(-3 * HOUR);
    const meanwhile = await startFriendly([ann, bob], { clock });
    for (let outage = 0; outage < 2; outage++) {
      moveClock(HOUR);
      await meanwhile.pass();
    }
    await earlier.pass();
    expect([...(await earlier.types()), ...(await meanwhile.types())]).not.toContain('HandTimedOut');
  });

  it('locks nobody out for longer than a limit’s window', async () => {
    const attempts = new AttemptLimit(server.running.get(Database), 'tries', 1, 60_000);
    const allowance = new Allowance('tries', 1, 'Too many.');
    const tryBoth = async () => [await attempts.allows('ann'), allowance.spend('ann') === null];
    await tryBoth();
    expect(await tryBoth()).toEqual([false, false]);
    moveClock(-HOUR);
    expect(await tryBoth()).toEqual([true, true]);
  });
});
