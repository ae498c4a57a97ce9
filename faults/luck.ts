import { createHash } from 'node:crypto';
import { at } from '@spellkeeper/decider';

/** Seeded choices. Each part of a run has its own, so that the faults do not depend on how far the players have got. */
export class Luck {
  private draws = 0;

  constructor(private readonly seed: string) {}

  of(part: string): Luck {
    return new Luck(`${this.seed}/${part}`);
  }

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    const drawn = createHash('sha256').update(`${this.seed}#${this.draws++}`).digest().readUInt32BE();
    return least + (drawn % (Math.round(most) - least + 1));
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.between(0, items.length - 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
