import 'reflect-metadata';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { openDatabase, type Database, type DatabaseLocation } from '@spellkeeper/database';
import { ApplicationModule } from '../application.module';
import type { Settings } from './settings';

export interface Application {
  readonly get: INestApplicationContext['get'];
  close(): Promise<void>;
}

// Whatever fails reaches our own log or the caller, and Nest would only repeat it with a stack trace.
export const NEST_OPTIONS = { logger: false, abortOnError: false } as const;

/** The whole application with no port, for the command line. */
export async function openApplication(location: DatabaseLocation, settings: Settings): Promise<Application> {
  const database = await openDatabase(location);
  try {
    const nest = await NestFactory.createApplicationContext(
      ApplicationModule.on(database, settings),
      NEST_OPTIONS,
    );
    return applicationOf(nest, database);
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
  const application = await openApplication(location, { mode: 'inspect', botPauseMs: 0 });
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
