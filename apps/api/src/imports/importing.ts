import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuse, type Refused } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import type { Placed } from '@spellkeeper/sheets';
import type { Names } from '../accounts/names';
import type { Actor } from '../policy/actor';
import type { Report } from './report';

const LONGEST_TURN_MS = 8;
const READ_AT_ONCE = 100;

/** One attempt at an import: who sends it, where its events go, and what is said of it. */
export class Importing {
  /** Of the teams and players that it makes, which are not stored yet. */
  readonly newNames = new Map<string, string>();
  private turnBegan = performance.now();

  constructor(
    readonly transaction: Transaction,
    readonly actor: Actor,
    readonly report: Report,
    readonly names: Names,
  ) {}

  async nameOf(id: string): Promise<string> {
    return this.newNames.get(id) ?? this.names.load(id);
  }

  /** Reads for many things a few at a time, so that no one answer from the database is long to take in. */
  async readEach<Item, Value>(
    items: readonly Item[],
    read: (item: Item) => Promise<Value>,
  ): Promise<Value[]> {
    const values: Value[] = [];
    for (let start = 0; start < items.length; start += READ_AT_ONCE) {
      values.push(...(await Promise.all(items.slice(start, start + READ_AT_ONCE).map(read))));
      await this.giveWay();
    }
    return values;
  }

  /** Call this in every long loop, so that moves in games are served meanwhile. */
  async giveWay(): Promise<void> {
    if (performance.now() - this.turnBegan < LONGEST_TURN_MS) return;
    await nextTurn();
    this.turnBegan = performance.now();
  }
}

/** A refusal by the rules, with the cell that led to it. */
export function blame({ place }: Pick<Placed, 'place'>, { refusal }: Refused): Refused {
  return refuse(refusal.code, `${place}: ${refusal.message}`);
}
