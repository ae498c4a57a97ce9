import type { Fixture, FixtureCommand } from '@spellkeeper/competition';
import type { Transaction } from '@spellkeeper/ledger';
import { gameStream } from '../../games/game-stream';
import { readKnown } from './surroundings';

/**
 * What a board's games now tell its fixture: the first that is not void counts. They are read afresh, since the jobs
 * that carry a result and its revisions may run in any order.
 */
export async function readGameNews(
  transaction: Transaction,
  fixture: Fixture | null,
  board: number,
): Promise<FixtureCommand> {
  for (const game of fixture?.boards[board - 1]?.games ?? []) {
    const { status, result } = (await readKnown(transaction, gameStream, game)).summary;
    if (status !== 'cancelled' && !result?.voided) return { type: 'RecordGame', board, game, result };
  }
  return { type: 'ReplayBoard', board };
}
