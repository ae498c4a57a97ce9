import { randomUUID } from 'node:crypto';
import { accept } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { GameRulings } from '../game-rulings';
import { gameStream } from '../game-stream';

/** Rules on a game with no dispute around it, and gives the ruling's id. */
export async function ruleOn(server, game, decree) {
  const id = randomUUID();
  const header = { id, name: 'Rule', sender: 'official' };
  const outcome = await server.running
    .get(Ledger)
    .execute(header, gameStream, game, async (_, transaction) => {
      const ruling = { id, reason: '0'.repeat(64), decree };
      return (await server.running.get(GameRulings).apply(transaction, game, ruling)) ?? accept();
    });
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  return id;
}
