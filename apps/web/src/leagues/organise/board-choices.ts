import { myClubs } from '../../games/my-clubs';
import { UsualBoardGroupsDocument, type BoardGroupFragment } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';

/** What an organiser has to choose from, for a season's boards. */
export interface BoardChoices {
  /** One for each game. */
  readonly usual: readonly BoardGroupFragment[];
  readonly clubs: readonly NonNullable<BoardGroupFragment['club']>[];
}

export async function boardChoices(): Promise<BoardChoices> {
  const [{ usualBoardGroups }, clubs] = await Promise.all([query(UsualBoardGroupsDocument), myClubs()]);
  return { usual: usualBoardGroups, clubs };
}
