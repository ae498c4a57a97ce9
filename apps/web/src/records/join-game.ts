import { markOf } from '@spellkeeper/record/receipt';
import { nanoid } from 'nanoid';
import { command, type Accepted } from '../graphql/command';
import { JoinGameDocument, type JoinGameMutation } from '../graphql/generated/graphql';
import { findReceipt, keepReceipt } from './receipt-store';

/** Says that the player is ready, with a random value chosen only now that the commitment is known, and keeps both. */
export async function joinGame(game: string, commitment: string): Promise<Accepted<JoinGameMutation>> {
  const value = nanoid();
  const answer = await command(JoinGameDocument, { game, value });
  const last = answer.events.at(-1);
  if (last)
    keepReceipt(game, { commitment, ending: null, ...findReceipt(game), value, latest: markOf(last) });
  return answer;
}
