import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '@spellkeeper/database';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { accept, refuse } from '@spellkeeper/decider';
import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { Ledger } from '../ledger';

/** The ledger knows no game, so its tests keep purses of coins. */
export const purses = {
  name: 'purse',
  events: {
    Paid: event({ coins: z.number(), note: z.string().optional() }),
    Hidden: event({ word: z.string() }, { secret: true }),
  },
  initial: 0,
  evolve: (coins, paid) => coins + (paid.coins ?? 0),
};

export function header(id = randomUUID(), sender = 'ann', name = 'Pay') {
  return { id, name, sender };
}

/** One event for each amount. A purse cannot go below nothing. */
export function pay(ledger, purse, amounts = [1], command = header()) {
  return ledger.execute(command, purses, purse, (coins) =>
    coins + amounts.reduce((sum, amount) => sum + amount, 0) < 0
      ? refuse('too-poor', 'The purse has too little.')
      : accept(...amounts.map((amount) => ({ type: 'Paid', coins: amount }))),
  );
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 1500) throw new Error('It never happened.');
    await sleep(20);
  }
}

/** A database for the file's tests, and as many instances on it as a test wants. Background failures fail the test. */
export function useLedgers() {
  const closers = [];
  const world = {
    database: undefined,
    failures: [],
    report: (error) => world.failures.push(error),
    closeAfterTest(part) {
      closers.unshift(part);
      return part;
    },
    instance: async (options = {}) =>
      world.closeAfterTest(await Ledger.open(world.database, { report: world.report, ...options })),
  };
  let created;
  beforeAll(async () => {
    created = await createTestDatabase();
    world.database = await openDatabase(created.location);
  });
  afterEach(async () => {
    for (const part of closers.splice(0)) await part.close();
    expect(world.failures.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await world.database.close();
    await created.drop();
  });
  return world;
}
