import { GameRecordDocument } from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';

/** A finished game's record, as the file that it would be saved as. */
export async function fetchRecord(game: string): Promise<File> {
  const { gameRecord } = await request(GameRecordDocument, { game });
  if (gameRecord.__typename === 'Refusal') throw new Failure(gameRecord.message);
  return new File([gameRecord.text], gameRecord.fileName, { type: 'application/json' });
}
