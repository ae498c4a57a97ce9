import { entryIn } from './groups';
import type { Membership } from './membership';
import type { PlayedGame } from './played';
import { outcomeBetween, tallyOf, type Outcome, type Tally } from './tally';

export interface Rung {
  /** The player's. */
  readonly id: string;
  readonly rank: number;
  readonly tally: Tally;
  readonly latest: PlayedGame;
  /** How many rungs their latest game took them up, or down if less than 0. */
  readonly climbed: number;
}

interface Try {
  readonly game: PlayedGame;
  readonly outcome: Outcome;
  readonly climbed: number;
}

/**
 * A member steps on at the foot with their first friendly against another. Whoever finishes ahead of someone higher up
 * takes that rung, and those in between move down one. `games` are in order of play.
 */
export function ladderOf(games: readonly PlayedGame[], members: Membership): Rung[] {
  const order: string[] = [];
  const tries = new Map<string, Try[]>();
  for (const game of games) {
    const finishers = members.rivalsIn(game).sort((one, other) => one.rank - other.rank);
    if (finishers.length === 0) continue;
    order.push(...finishers.map(({ player }) => player).filter((player) => !tries.has(player)));
    const before = [...order];
    // Of two who finished level, the higher goes first and so stays the higher.
    finishers.sort(
      (one, other) => one.rank - other.rank || before.indexOf(one.player) - before.indexOf(other.player),
    );
    for (const { player, rank } of finishers) {
      const beaten = finishers
        .filter((other) => other.rank > rank)
        .map((other) => order.indexOf(other.player));
      const from = order.indexOf(player);
      order.splice(Math.min(from, ...beaten), 0, ...order.splice(from, 1));
    }
    for (const { player, rank } of finishers) {
      const best = Math.min(
        ...finishers.filter((other) => other.player !== player).map((other) => other.rank),
      );
      const climbed = before.indexOf(player) - order.indexOf(player);
      entryIn(tries, player, () => []).push({ game, outcome: outcomeBetween(rank, best), climbed });
    }
  }
  return order
    .filter((player) => members.has(player))
    .flatMap((player, index) => {
      const own = tries.get(player) ?? [];
      const last = own.at(-1);
      return last
        ? { id: player, rank: index + 1, tally: tallyOf(own), latest: last.game, climbed: last.climbed }
        : [];
    });
}
