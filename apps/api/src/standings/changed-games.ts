import { SIDES, type BySide } from '@spellkeeper/competition';
import { grouped, type Entry, type PlayedGame } from '@spellkeeper/competition/standings';
import type { Database, PrismaClient } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import type { GameSummary } from '@spellkeeper/game';
import type { Change, Stretch } from './change';
import type { Entries } from './entries';
import { featsIn, isPractice, wasPlayedOut } from './played-game';

interface EndedGame {
  readonly id: string;
  readonly summary: GameSummary;
  readonly ended: number;
  readonly endedAt: number;
  readonly settled: number;
}

/** Where a fixture's boards are played. */
interface Setting {
  readonly board: NonNullable<PlayedGame['board']>;
  readonly entries: BySide<Entry>;
}

const COLUMNS = `g."id", g."summary", g."ended", g."settled", (extract(epoch FROM g."endedAt") * 1000)::float8 AS "endedAt"`;

/** The games that ended or were revised in a stretch. A null fact is one that does not count, though it may have before. */
export async function changedGames(
  { pool, prisma }: Database,
  entries: Entries,
  { gt, lte }: Stretch,
): Promise<Change<PlayedGame | null>[]> {
  // Straight from the driver, since a server reads every finished game this way once.
  const { rows } = await pool.query<EndedGame>(
    `SELECT ${COLUMNS} FROM "Game" g WHERE "settled" > $1 AND "settled" <= $2`,
    [gt, lte],
  );
  const changed = rows.filter(({ summary }) => !isPractice(summary));
  const fixtures = [...new Set(changed.flatMap(({ summary }) => summary.board?.fixture ?? []))];
  const settings = await settingsOf(prisma, entries, fixtures);
  const replayed = await replayedBoards(pool, fixtures);
  // Of a board's games only the first that is not void counts, so a ruling on one bears on the rest.
  const superseded = new Set(
    replayed
      .flatMap((games) => games.filter(({ summary }) => !summary.result?.voided).slice(1))
      .map(({ id }) => id),
  );
  const games = new Map([...changed, ...replayed.flat()].map((game) => [game.id, game]));
  return [...games.values()].map(({ id, summary, ended, endedAt, settled }) => {
    const setting = summary.board && settings.get(summary.board.fixture);
    if (setting === undefined) throw new Error(`The fixture of the game ${id} has no row.`);
    const game = {
      id,
      game: id,
      rules: summary.rules,
      position: ended,
      at: endedAt,
      board: setting?.board ?? null,
      sides: sidesOf(summary, setting),
      feats: featsIn(summary),
    };
    const sample = summary.sample && setting ? setting.board.league : null;
    return {
      id,
      position: settled,
      sample,
      circle: setting?.board.league ?? summary.circle,
      fact: wasPlayedOut(summary) && !superseded.has(id) ? game : null,
    };
  });
}

/** For each board of these fixtures that has had several games, those that have ended, oldest first. */
async function replayedBoards(pool: Database['pool'], fixtures: readonly string[]): Promise<EndedGame[][]> {
  if (fixtures.length === 0) return [];
  const { rows } = await pool.query<EndedGame & { readonly board: string }>(
    `SELECT b."id" AS "board", ${COLUMNS} FROM "Board" b JOIN "Game" g ON g."id" = ANY(b."games")
     WHERE b."fixture" = ANY($1) AND cardinality(b."games") > 1 AND g."settled" IS NOT NULL ORDER BY g."position"`,
    [fixtures],
  );
  return [...grouped(rows, ({ board }) => board).values()];
}

async function settingsOf(
  prisma: PrismaClient,
  entries: Entries,
  ids: readonly string[],
): Promise<Map<string, Setting>> {
  if (ids.length === 0) return new Map();
  const fixtures = await prisma.$queryRaw<(BySide<string> & Setting['board'])[]>`
    SELECT f."id" AS fixture, f."season", s."league", f."home", f."away"
    FROM "Fixture" f JOIN "Season" s ON s."id" = f."season" WHERE f."id" = ANY(${ids})`;
  await entries.meet(fixtures.flatMap(({ home, away }) => [home, away]));
  return new Map(
    fixtures.map(({ home, away, ...board }) => [
      board.fixture,
      { board, entries: entries.in({ home, away }) },
    ]),
  );
}

function sidesOf({ seats, result }: GameSummary, setting: Setting | null): PlayedGame['sides'] {
  return (result?.sides ?? []).map(({ rank }, side) => ({
    players: seats.flatMap((seat) => (seat.side === side && seat.player) || []),
    rank,
    entry: setting && setting.entries[at(SIDES, side)],
  }));
}
