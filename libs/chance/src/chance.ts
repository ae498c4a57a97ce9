import { at } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';

/**
 * A source of draws. A draw depends only on the seed, the players' values and its name, such as
 * `hand-3/seat-1/roll/die-4`: the same name always gives the same draw, so each draw needs its own.
 */
export interface Chance {
  /** A whole number from 0 to `size - 1`, each equally likely. */
  below(name: string, size: number): number;
  pick<Item>(name: string, items: readonly Item[]): Item;
  shuffle<Item>(name: string, items: readonly Item[]): Item[];
}

const RANGE = 2 ** 32;

/** What the server publishes in place of a seed, until the seed is revealed. */
export function commitTo(seed: string): string {
  return sha256(seed);
}

/** `values` are the players' own contributions, in seat order. */
export function createChance(seed: string, values: readonly string[] = []): Chance {
  let key: string | undefined;

  function below(name: string, size: number): number {
    if (!Number.isInteger(size) || size < 1 || size > RANGE)
      throw new RangeError(`Cannot draw one of ${size}.`);
    // Numbers past the last whole multiple of `size` would favour the low results, so they are drawn again.
    const limit = RANGE - (RANGE % size);
    key ??= sha256(JSON.stringify([seed, ...values]));
    for (let attempt = 0; ; attempt++) {
      const drawn = parseInt(sha256(`${key}:${name}:${attempt}`).slice(0, 8), 16);
      if (drawn < limit) return drawn % size;
    }
  }

  return {
    below,
    pick: (name, items) => at(items, below(name, items.length)),
    shuffle(name, items) {
      const left = [...items];
      return items.flatMap((_, place) => left.splice(below(`${name}/${place}`, left.length), 1));
    },
  };
}
