import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../backups/back-up';
import { BackupRequest } from '../backups/requests';
import { checkBackup } from '../backups/restore';
import { openDatabase } from '../database';
import { readMigrations } from '../migrations';
import { backupLines, scratchFolder } from '../testing/backup-file';
import { createEmbeddedTestDatabase } from '../testing/test-database';

const path = scratchFolder();
const day = (number, hour = 12) => new Date(Date.UTC(2027, 0, number, hour));
let test, database, backups;
const kept = async (kind) => (await backups.list()).filter((backup) => backup.kind === kind);

beforeAll(async () => {
  test = await createEmbeddedTestDatabase();
  database = await openDatabase(test.location);
  ({ backups } = database);
  await database.prisma.name.create({ data: { id: 'ann', value: 'Ann' } });
});

afterAll(async () => {
  await database.close();
  await test.drop();
});

it('keeps the last seven daily backups, whatever else is taken or put in their folder', async () => {
  expect(await backups.list()).toEqual([]);
  for (let number = 1; number <= 9; number++) {
    expect(await backups.isDailyDue(day(number))).toBe(true);
    await backups.take('daily', undefined, day(number));
    await backups.take('manual', undefined, day(number, 23));
    expect(await backups.isDailyDue(day(number + 1, 11))).toBe(false);
    writeFileSync(join(backups.folder, 'mine.backup'), 'mine');
  }

  const daily = await kept('daily');
  expect(daily.map(({ takenAt }) => takenAt)).toEqual([9, 8, 7, 6, 5, 4, 3].map((number) => day(number)));
  expect(readdirSync(backups.folder)).toHaveLength(7 + 3 + 1);
  expect(statSync(backups.folder).mode & 0o777).toBe(0o700);
  expect(await backupLines(join(backups.folder, daily[0].name))).toContainEqual(['ann', 'Ann']);
});

it('removes none for a backup that fails', async () => {
  const before = readdirSync(backups.folder);
  await expect(backups.take('daily', AbortSignal.abort(), day(10))).rejects.toThrow('aborted');
  expect(readdirSync(backups.folder)).toEqual(before);
});

it('goes on when the clock is put right, and clears away what a killed backup left', async () => {
  const draft = join(backups.folder, 'daily.backup.0a1b2c3d.part');
  writeFileSync(draft, 'half');
  utimesSync(draft, 0, 0);
  expect(await backups.isDailyDue(day(-400))).toBe(true);
  await backups.take('daily', undefined, day(-400));
  expect([await backups.isDailyDue(day(-400)), existsSync(draft)]).toEqual([false, false]);
});

it('passes on why the process that has the folder could not answer', async () => {
  const fail = () => Promise.reject(new Error('Its disk is full.'));
  const answering = setInterval(async () => {
    for (const request of await BackupRequest.waitingIn(test.location.folder))
      await request.fulfil(fail, new AbortController().signal);
  }, 100);
  await expect(backUp(test.location, path('failed')).finally(() => clearInterval(answering))).rejects.toThrow(
    'The running server could not take the backup. Its disk is full.',
  );
  expect(readdirSync(path())).toEqual([]);
});

it('serves itself if that process ends without answering', async () => {
  await backUp(test.location, path('waited'), () => void database.close());
  expect(await backupLines(path('waited'))).toContainEqual(['ann', 'Ann']);
  expect(readdirSync(test.location.folder).filter((name) => name.startsWith('backup-'))).toEqual([]);
});

it('migrates only once it has a backup, which the release before can restore', async () => {
  const released = await readMigrations();
  const next = [...released, { name: '9001_forget', sql: 'DELETE FROM "Name"', checksum: '' }];
  rmSync(backups.folder, { recursive: true });
  writeFileSync(backups.folder, 'in the way');
  await expect(openDatabase(test.location, next)).rejects.toThrow(
    /could not back them up first, so it left them untouched/,
  );

  rmSync(backups.folder);
  database = await openDatabase(test.location, next);
  const [{ name }, ...others] = await kept('upgrade');
  expect([await database.prisma.name.count(), others]).toEqual([0, []]);
  await checkBackup(join(backups.folder, name), released);
  expect(await backupLines(join(backups.folder, name))).toContainEqual(['ann', 'Ann']);
});
