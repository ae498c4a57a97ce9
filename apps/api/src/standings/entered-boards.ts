import { SIDES, type BySide, type Verdict } from '@spellkeeper/competition';
import type { PlayedGame } from '@spellkeeper/competition/standings';
import type { PrismaClient } from '@spellkeeper/database';
import type { CallRecord } from '../leagues/records/records';
import type { WantedFixtures } from './change';
import type { Entries } from './entries';

type Place = NonNullable<PlayedGame['board']>;

interface EnteredBoard extends BySide<string[]>, Place {
  readonly id: string;
  readonly number: number;
  readonly decided: number;
  readonly decidedAt: Date;
  readonly verdict: Verdict;
  readonly teams: BySide<string>;
  readonly calls: CallRecord[];
}

/**
 * The boards of these fixtures whose scores were entered by hand. One counts only if both captains named its players:
 * a line-up that was filled from the roster does not say who sat down. Nor does one of a fixture that was set aside,
 * whose scores may well be entered again.
 */
export async function enteredBoards(
  prisma: PrismaClient,
  entries: Entries,
  { seasons, fixtures }: WantedFixtures,
): Promise<PlayedGame[]> {
  const boards = await prisma.$queryRaw<EnteredBoard[]>`
    SELECT b."id", b."number", b."home", b."away", b."decided", b."decidedAt", b."result"->>'verdict' AS verdict,
      b."fixture", f."season", s."league", f."calls", json_build_object('home', f."home", 'away', f."away") AS teams
    FROM "Season" s JOIN "Fixture" f ON f."season" = s."id" JOIN "Board" b ON b."fixture" = f."id"
    WHERE (f."season" = ANY(${seasons}) OR f."id" = ANY(${fixtures})) AND f."standing" = 'counts'
      AND b."game" IS NULL AND b."result"->>'gamePoints' IS NOT NULL`;
  await entries.meet(boards.flatMap(({ teams }) => [teams.home, teams.away]));
  return boards.flatMap((board) => {
    const { number, verdict, teams, calls, league, season, fixture } = board;
    const call = calls.find(({ boards }) => boards.some((called) => called.board === number));
    const called = call?.boards.find((called) => called.board === number);
    if (!called || !SIDES.every((side) => call?.handedIn[side] && board[side].length === called.playersASide))
      return [];
    return {
      // The board's own id may be that of a game which was stopped.
      id: `${board.id}/entered`,
      game: null,
      rules: called.game,
      position: board.decided,
      at: Number(board.decidedAt),
      board: { league, season, fixture },
      sides: SIDES.map((side) => ({
        players: board[side],
        rank: verdict === side || verdict === 'draw' ? 1 : 2,
        entry: entries.of(teams[side]),
      })),
      feats: [],
    };
  });
}
