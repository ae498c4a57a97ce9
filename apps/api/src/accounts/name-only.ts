import { valid, type Checked } from '@spellkeeper/decider';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import { NAME_ONLY_PREFIX } from '@spellkeeper/game';
import type { StreamType, Transaction } from '@spellkeeper/ledger';
import { z } from 'zod';
import { newId } from '../ledger/new-id';
import { checkName } from './check-name';

const events = { PlayersNamed: event({ players: z.array(z.string()).readonly() }) };

/** The players that one person has added by name alone. Its id is that person's. */
export const keeperStream: StreamType<null, EventOf<typeof events>> = {
  name: 'keeper',
  events,
  initial: null,
  evolve: () => null,
};

/** Makes players who have no account, as part of another command, and gives their ids in order. */
export async function namePlayers(
  transaction: Transaction,
  keeper: string,
  names: readonly string[],
): Promise<Checked<string[]>> {
  const players: string[] = [];
  for (const text of names) {
    const name = checkName(text, 'player');
    if (!name.ok) return name;
    const player = NAME_ONLY_PREFIX + newId();
    transaction.giveName(player, name.value);
    players.push(player);
  }
  if (players.length > 0) {
    await transaction.read(keeperStream, keeper);
    transaction.append(keeperStream, keeper, [{ type: 'PlayersNamed', players }]);
  }
  return valid(players);
}
