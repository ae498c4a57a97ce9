import { forgeEvent, unguarded, withPool } from '@spellkeeper/api/testing';
import { audit } from './audit/audit';
import { Run } from './run';
import { Stage } from './stage/stage';

const database = process.env.TEST_DATABASE_URL ? 'postgres' : 'embedded';

let stage, run;

beforeAll(async () => {
  stage = await Stage.open({ database, disk: 'simulated' });
  run = new Run(stage, { seed: 'short', kills: 0, manySeasons: false });
});
afterAll(() => stage.close());

it('keeps every promise through a tied season, with one fault of each kind', async () => {
  await run.play();
  const { breaches, figures } = await audit(stage, run.journal);

  expect(breaches).toEqual([]);
  expect(Object.keys(run.struck)).toHaveLength(database === 'postgres' ? 15 : 11);
  expect(run.struck['killed between a cause and its effect']).toBe(3);
  expect(figures['seasons ended']).toBe(1);
  expect(figures['clocks restored']).toBeGreaterThan(0);
}, 600_000);

it('names each promise that is broken on purpose', async () => {
  const { seasons, answers, watched } = run.journal;
  const [lost, doubled] = new Set(
    answers.filter(({ name }) => name === 'joinTeam').map(({ commandId }) => commandId),
  );
  // The play-off board is the season's one game with a spectator.
  const decider = [...watched.keys()].find((game) => game.startsWith(seasons[0]));
  await withPool(stage.database, async (pool) => {
    const { rows } = await pool.query(
      `SELECT "stream" FROM "Event" WHERE "commandName" = 'Resign' AND "stream" LIKE $1 LIMIT 1`,
      [`game/${seasons[0]}%`],
    );
    await pool.query('DROP INDEX "Event_command_key"');
    await unguarded(pool, [
      [`UPDATE "Event" SET "commandId" = $2 WHERE "commandId" = $1`, [lost, doubled]],
      [`DELETE FROM "Event" WHERE "type" = 'SeasonEnded'`, []],
      // That may have been the last event, and a read model that is past the end is not compared.
      [`UPDATE "Checkpoint" SET "position" = least("position", (SELECT max("position") FROM "Event"))`, []],
      // One turn is charged ten minutes, as if an outage had counted.
      [
        `UPDATE "Event" SET "body" = jsonb_set("body"::jsonb, '{timeLeft}', '[300000, 300000, 300000, 300000]')
         WHERE "position" = (SELECT max("position") FROM "Event" WHERE "stream" = $1 AND "type" = 'TurnBegan' AND "commandName" = 'MakeMove')`,
        [`game/${decider}`],
      ],
    ]);
    await forgeEvent(pool, `game/${decider}`, 'PlayOffCalled', (body) => ({ ...body, number: 2 }));
    await pool.query(`UPDATE "Game" SET "status" = 'playing' WHERE "id" = $1`, [
      rows[0].stream.slice('game/'.length),
    ]);
  });

  const { breaches } = await audit(stage, run.journal);

  for (const [promise, how] of [
    ['answered once', `${lost} was accepted, and is stored 0 times`],
    ['answered once', `${doubled} was accepted, and is stored 2 times`],
    ['answered once', 'with other events than are stored'],
    ['watched without a gap', decider],
    ['everything ends', `season/${seasons[0]} never ended`],
    ['followed through once', '0 of SeasonEnded'],
    ['followed through once', 'skipped or repeated a play-off'],
    ['no downtime counted', 'could be played for only'],
    ['every chain verifies', 'team/'],
    ['read models equal a fresh fold', 'table Game'],
  ])
    expect(breaches).toContainEqual({ promise, how: expect.stringContaining(how) });
});
