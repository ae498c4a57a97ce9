import { setTimeout as sleep } from 'node:timers/promises';
import { backUp, Database, loadBackup, READ_MODELS, RESTORED, StartupError } from '@spellkeeper/database';
import { createTestDatabase, emptied, scratchFolder } from '@spellkeeper/database/testing';
import { Projections } from '@spellkeeper/ledger';
import { bundledList, verifyRecord } from '@spellkeeper/record';
import { LedgerAudit } from '../records/ledger-audit';
import { Records } from '../records/records';
import { log } from '../server/log';
import { eventually } from '../testing/eventually';
import { createFriendly, gameAt, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { BackupKeeper } from './backup-keeper';

const path = scratchFolder();
let server, ida, ann;

beforeAll(async () => {
  server = await startTestServer();
  [ida, ann] = [await server.client().asMember('Ida'), await server.client().asGuest()];
  const token = new URL(server.running.setupLink).searchParams.get('token');
  await ida.send(`mutation { claimAdministrator(token: "${token}") { __typename } }`);
});
afterAll(() => server.close());

it('leaves out just the tables of the projections (if not, mend READ_MODELS)', () => {
  const folded = server.running
    .get(Projections)
    .all()
    .flatMap(({ tables }) => tables);
  expect(READ_MODELS.toSorted()).toEqual(folded.sort());
});

describe('the server’s page', () => {
  const take = (client) => client.send('mutation { takeBackup { __typename ... on Refusal { code } } }');
  const listed = async () =>
    (
      await ida.query(
        '{ viewer { operations { backups { underWay failure files { kind takenAt bytes } } } } }',
      )
    ).viewer.operations.backups;

  it('is for an administrator alone', async () => {
    expect(await take(ann)).toMatchObject({ code: 'forbidden' });
  });

  if (process.env.TEST_DATABASE_URL) {
    it('says that a PostgreSQL server keeps no backups', async () => {
      expect([await listed(), (await take(ida)).code]).toEqual([null, 'not-embedded']);
    });
    return;
  }

  it('shows why a backup failed, until the next is taken', async () => {
    jest
      .spyOn(server.running.get(Database).backups, 'take')
      .mockRejectedValueOnce(new StartupError('Its disk is full.'));
    const logged = jest.spyOn(log, 'error').mockImplementationOnce(() => undefined);
    await take(ida);
    await eventually(async () =>
      expect(await listed()).toMatchObject({ failure: 'Its disk is full.', underWay: false }),
    );
    expect(logged).toHaveBeenCalled();
    jest.restoreAllMocks();

    await take(ida);
    await eventually(async () => expect(await listed()).toMatchObject({ failure: null, underWay: false }));
    expect((await listed()).files).toContainEqual({
      kind: 'MANUAL',
      takenAt: expect.any(String),
      bytes: expect.any(Number),
    });
  });

  it('gains the day’s backup unasked', async () => {
    server.running.get(BackupKeeper).nextDailyLook = Date.now();
    await eventually(async () =>
      expect((await listed()).files.filter(({ kind }) => kind === 'DAILY')).toHaveLength(1),
    );
  });
});

describe('a club that is backed up in play, plays on, and is then restored', () => {
  let copy, dice, tiles, lobby, timed, timeBetween, revealed;
  const roll = async (game) => (await game.send((await game.order())[0], 'rollDice')).events[0].body;

  beforeAll(async () => {
    dice = await startFriendly([ida, ann]);
    await dice.pass();
    tiles = await startFriendly([ida, ann, await server.client().asGuest()], { wordplay: {} });
    lobby = gameAt((await createFriendly(ida)).game.id, [ida, ann]);
    copy = await emptied(createTestDatabase());
    timed = await startFriendly([ida, ann], { clock: { per: 'HAND', seconds: 5 } });
    const deadline = Date.parse((await timed.read()).turn.deadline);
    const { takenAt } = await backUp(server.location, path('club'));

    const lost = await roll(dice);
    await dice.send(ann, 'resign');
    revealed = { roll: lost, seed: (await dice.read()).seed };
    await server.stop();
    // As if the restore were killed as soon as its rows were in, so that the server must do the rest.
    await loadBackup(path('club'), copy.location);
    await sleep(Math.max(3_000, deadline - Date.now()));
    timeBetween = Date.now() - Date.parse(takenAt);
    await server.startAgain({ database: copy.location });
  });
  afterAll(async () => {
    await server.stop();
    await copy.drop();
  });

  it('counts none of the time between on a clock', async () => {
    await eventually(async () => {
      const { nodes } = (await timed.read()).events;
      const next = nodes[nodes.findIndex(({ type }) => type === 'SeedRenewed') + 1];
      expect(next.type).toBe('ClockRestored');
      expect(next.body.ms).toBeGreaterThanOrEqual(timeBetween);
    });
  });

  it('keeps everyone signed in, and the administrator', async () => {
    expect((await ida.query('{ viewer { operations { events } } }')).viewer.operations).not.toBeNull();
    expect((await dice.read(ann)).viewer.seat).toBe(1);
  });

  it('seals a new seed for each game that had not ended, and gives away no old one', async () => {
    for (const game of [dice, tiles, lobby]) {
      const { commitment, seed, events } = await game.read();
      const renewals = events.nodes.filter(({ type }) => type === 'SeedRenewed');
      expect(renewals.map(({ body }) => body)).toEqual([{ commitment }]);
      expect([seed, commitment === events.nodes[0].body.commitment]).toEqual([null, false]);
    }
  });

  it('rolls other dice than were seen, and the game’s record verifies', async () => {
    expect(await roll(dice)).not.toEqual(revealed.roll);
    await dice.send(ann, 'resign');
    expect((await dice.read()).seed).toMatch(new RegExp(`^${revealed.seed}\\+[0-9a-f]{64}$`));
    const { text } = (await server.running.get(Records).of(dice.id)).value;
    const { faults, unchecked } = await verifyRecord(text, { findList: bundledList });
    expect(faults).toEqual([]);
    expect(unchecked.map(({ code }) => code)).toContain('renewed-seed');
  });

  it('has its pending jobs again, so the hand runs out of time', async () => {
    await eventually(async () => expect(await timed.types()).toContain('HandTimedOut'));
    expect((await server.running.get(LedgerAudit).run()).faults).toEqual([]);
    expect(
      await server.running.get(Database).prisma.checkpoint.findUnique({ where: { id: RESTORED } }),
    ).toBeNull();
  });
});
