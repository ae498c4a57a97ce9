import type { Chance } from '@spellkeeper/chance';
import { at } from '@spellkeeper/decider';
import { drawTiles, poolOf, type Draw } from './drawing';
import { evolve } from './evolve';
import { answerOf } from './guessing';
import type { WordplayEvent } from './schema';
import { isPlaying, isUnopposed } from './standing';
import type { OpenRound, WordplayState } from './state';
import { RACK_SIZE } from './tiles';

/** Everyone draws up to a full rack while the pool lasts, beginning with whoever's go it is. */
function topUps(state: WordplayState, { guessers, seat: first, held, pool }: OpenRound): Draw[] {
  const from = guessers.indexOf(first);
  const draws: Draw[] = [];
  let left = pool;
  for (const seat of [...guessers.slice(from), ...guessers.slice(0, from)]) {
    const count = isPlaying(state, seat) ? Math.min(RACK_SIZE - at(held, seat), left) : 0;
    if (count > 0) draws.push({ seat, count });
    left -= count;
  }
  return draws;
}

/** Takes a player out of the game, and their side with them. */
export function leave(
  state: WordplayState,
  seat: number,
  reason: 'resigned' | 'forfeited',
  chance: Chance,
): WordplayEvent[] {
  const leaving = { type: 'PlayerLeftGame', seat, reason } as const;
  const after = evolve(state, leaving);
  const { round } = after;
  if (!round) return [leaving];
  // The game ends here and its seed is revealed, so the round's secrets are opened too.
  if (isUnopposed(after))
    return [leaving, { type: 'RoundAbandoned', round: round.number, answer: answerOf(state) }];
  const draws = topUps(after, round);
  if (draws.length === 0) return [leaving];
  if (state.typed) return [leaving, { type: 'RacksToppedUp', draws }];
  const occasion = { round: round.number, occasion: `seat-${seat}-left`, chance };
  return [leaving, { type: 'RacksToppedUp', draws }, ...drawTiles(poolOf(after, round), draws, occasion)];
}
