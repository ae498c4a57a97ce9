import { createChance } from '@spellkeeper/chance';

/** One seed's draws, in turn. */
export class Dice {
  private readonly chance;
  private draws = 0;

  constructor(seed: string) {
    this.chance = createChance(seed);
  }

  below(size: number): number {
    return this.chance.below(String(this.draws++), size);
  }

  oneIn(size: number): boolean {
    return this.below(size) === 0;
  }

  /** Undefined from an empty list. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length || 1)]!;
  }
}
