import { markOf } from '@spellkeeper/record/receipt';
import { nanoid } from 'nanoid';
import { command } from '../graphql/command';
import { JoinGameDocument, ScoreAtTableDocument, type HappeningFragment } from '../graphql/generated/graphql';
import { findReceipt, keepReceipt } from './receipt-store';

interface Answer {
  readonly version: number;
  readonly events: readonly HappeningFragment[];
}

/** Sends a random value that is chosen only now that the commitment is known, and keeps both. */
async function addValue(
  game: string,
  commitment: string,
  send: (value: string) => Promise<Answer>,
): Promise<Answer> {
  const value = nanoid();
  const answer = await send(value);
  const last = answer.events.at(-1);
  if (last)
    keepReceipt(game, { commitment, ending: null, ...findReceipt(game), value, latest: markOf(last) });
  return answer;
}

/** Says that the player is ready. */
export function joinGame(game: string, commitment: string): Promise<Answer> {
  return addValue(game, commitment, (value) => command(JoinGameDocument, { game, value }));
}

/** Says so for everyone who shares this device. */
export function startPassing(game: string, commitment: string): Promise<Answer> {
  return addValue(game, commitment, (value) =>
    command(ScoreAtTableDocument, { game, step: 0, entry: { type: 'Start', value } }),
  );
}
