import 'reflect-metadata';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { openDatabase, RESTORED, type Database, type DatabaseLocation } from '@spellkeeper/database';
import { ApplicationModule } from '../application.module';
import { Restoration } from '../backups/restoration';
import { keepHeapSmall } from './heap';
import type { Settings } from './settings';

export interface Application {
  readonly get: INestApplicationContext['get'];
  close(): Promise<void>;
}

// Whatever fails reaches our own log or the caller, and Nest would only repeat it with a stack trace.
export const NEST_OPTIONS = { logger: false, abortOnError: false } as const;

const INSPECTING: Settings = { mode: 'inspect', botPauseMs: 0 };

/** Opens a database on which games may go on. If it has been restored, the rest of that is done first, however it was cut short. */
export async function openForPlay(location: DatabaseLocation): Promise<Database> {
  const database = await openDatabase(location);
  try {
    const restored = await database.prisma.checkpoint.findUnique({ where: { id: RESTORED } });
    if (restored) {
      const nest = await contextOn(database, INSPECTING);
      await nest
        .get(Restoration)
        .finish(Number(restored.position))
        .finally(() => nest.close());
    }
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** The whole application with no port, for the command line. */
export async function openApplication(location: DatabaseLocation, settings: Settings): Promise<Application> {
  keepHeapSmall();
  const database = await (settings.mode === 'inspect' ? openDatabase : openForPlay)(location);
  try {
    return applicationOf(await contextOn(database, settings), database);
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Does one piece of work on stored data, with no job run and nothing added to the ledger. */
export async function inspect<Result>(
  location: DatabaseLocation,
  work: (application: Application) => Promise<Result>,
): Promise<Result> {
  const application = await openApplication(location, INSPECTING);
  try {
    return await work(application);
  } finally {
    await application.close();
  }
}

export function applicationOf(nest: INestApplicationContext, database: Database): Application {
  let closing: Promise<void> | undefined;
  return {
    get: nest.get.bind(nest),
    close: () => (closing ??= nest.close().finally(() => database.close())),
  };
}

function contextOn(database: Database, settings: Settings): Promise<INestApplicationContext> {
  return NestFactory.createApplicationContext(ApplicationModule.on(database, settings), NEST_OPTIONS);
}
