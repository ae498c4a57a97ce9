import { Injectable } from '@nestjs/common';
import { at } from '@spellkeeper/decider';
import type { GameSummary } from '@spellkeeper/game';
import type { Cell, Sheet } from '@spellkeeper/sheets/writing';
import { Names } from '../accounts/names';
import type { Download } from '../downloads/downloads';
import { kindOf } from '../games/game-kinds';
import { GameSight } from '../games/game-sight';
import { Games, type FoldedGame } from '../games/games';
import { boardId } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { SeasonExports } from './season-exports';

const blanks = ({ headings }: Sheet): Cell[] => headings.map(() => null);

/** For a friendly whose final scores were entered in place of its play. A board's are in its row of results. */
function totalsAlone({ scores }: GameSummary, names: readonly string[]): Sheet {
  const rows = names.map((name, seat) => [name, at(scores, seat)]);
  return { name: 'Scoresheet', headings: ['Name', 'Total'], rows };
}

/** The second sheet's columns go to the right of the first's, and its rows below. */
function followedBy(first: Sheet, second: Sheet): Sheet {
  return {
    name: first.name,
    headings: [...first.headings, ...second.headings],
    rows: [
      ...first.rows.map((row) => [...row, ...blanks(second)]),
      ...second.rows.map((row) => [...blanks(first), ...row]),
    ],
  };
}

@Injectable()
export class GameExports {
  constructor(
    private readonly games: Games,
    private readonly sight: GameSight,
    private readonly fixtures: Fixtures,
    private readonly seasons: SeasonExports,
    private readonly names: Names,
  ) {}

  /** As a spectator sees the game, whoever asks: a file is for passing on. */
  async scoresheet(id: string): Promise<Download | null> {
    const folded = await this.games.fold(id);
    if (!folded) return null;
    const { rules, summary } = folded.game;
    const kind = kindOf(rules.name, rules.version);
    const names = await Promise.all(
      summary.seats.map(async ({ player }) => (player ? this.names.load(player) : 'Empty seat')),
    );
    const sheet = kind.scoresheet(await this.sight.view(folded, null), names);
    const result = await this.resultOfBoard(folded);
    const own = summary.table?.finalScores ? totalsAlone(summary, names) : sheet;
    return {
      name: `${kind.title} scoresheet ${names.join(' ')}`,
      sheet: result ? followedBy(sheet, result) : own,
    };
  }

  /** The row that an import reads. Null for a friendly, and for a game that another has replaced on its board. */
  private async resultOfBoard({ id, summary: { board } }: FoldedGame): Promise<Sheet | null> {
    if (!board || (await this.fixtures.board(boardId(board.fixture, board.number)))?.game !== id) return null;
    return this.seasons.resultsOfFixture(board.fixture, board.number);
  }
}
