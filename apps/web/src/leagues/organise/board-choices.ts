import { myClubs } from '../../games/my-clubs';
import {
  UsualBoardGroupsDocument,
  type BoardGroupFragment,
  type StagePlanFragment,
} from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';

/** What an organiser has to choose from, for a season's boards and stages. */
export interface BoardChoices {
  /** One for each game. */
  readonly usual: readonly BoardGroupFragment[];
  /** One for each format. */
  readonly stages: readonly StagePlanFragment[];
  readonly clubs: readonly NonNullable<BoardGroupFragment['club']>[];
}

export async function boardChoices(): Promise<BoardChoices> {
  const [{ usualBoardGroups, usualStages }, clubs] = await Promise.all([
    query(UsualBoardGroupsDocument),
    myClubs(),
  ]);
  return { usual: usualBoardGroups, stages: usualStages, clubs };
}
