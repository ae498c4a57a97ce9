import { counted, harmless } from '@spellkeeper/decider';
import {
  createStage,
  describeLead,
  reportedBoard,
  reportedFixture,
  STEPS,
  table,
  totalsOf,
  type Points,
  type TableRow,
} from '@spellkeeper/competition';
import { readResults } from '@spellkeeper/sheets';
import type { Command } from 'commander';
import { Mistake } from './mistake';
import { print, printJson } from './output';
import { readSheetFile } from './sheet-file';
import { drawStandings, TOTALS, type Column } from './standings-table';
import { chainOf } from './table-options';

const MOST_TEAMS = 2_000;

export interface FileOptions {
  readonly points: Points;
  readonly tieBreaks: string;
  readonly json: boolean;
}

export async function standingsOfFile(path: string, options: FileOptions, command: Command): Promise<void> {
  const chain = chainOf(options.tieBreaks, STEPS);
  if (typeof chain === 'string') command.error(`error: ${harmless(chain)}`);
  const { teams, fixtures } = await readSheetFile(path, readResults);
  if (teams.length > MOST_TEAMS) {
    throw new Mistake(
      `${path} has ${counted(teams.length, 'team')}, and a table takes at most ${counted(MOST_TEAMS, 'team')}.`,
    );
  }

  const rows = table(
    createStage({
      teams,
      fixtures: fixtures.map(({ home, away, totals, boards }, index) => ({
        number: index + 1,
        round: index + 1,
        home,
        away,
        playOff: false,
        result: reportedFixture(totals ?? totalsOf(boards.map(({ outcome }) => reportedBoard(outcome)))),
      })),
      matchPoints: options.points,
      chain,
    }),
  );
  const standings = rows.map(standingOf);
  if (options.json) return printJson({ standings });
  const weighed = (rows[0]?.tieBreaks ?? []).map(({ step, measure }): Column<Standing> => [
    measure,
    ({ tieBreaks }) => tieBreaks[step] ?? 0,
  ]);
  print(drawStandings(standings, [...TOTALS, ['Scored', ({ scored }) => scored], ...weighed]));
}

type Figures = 'rank' | 'team' | 'played' | 'won' | 'drawn' | 'lost' | 'matchPoints' | 'spread' | 'scored';

interface Standing extends Pick<TableRow, Figures> {
  readonly tieBreaks: Readonly<Record<string, number>>;
  readonly ahead: string | null;
}

function standingOf(row: TableRow): Standing {
  const { rank, team, matchPoints, played, won, drawn, lost, spread, scored, lead } = row;
  const tieBreaks = Object.fromEntries(row.tieBreaks.map(({ step, value }) => [step, value]));
  const ahead = lead && describeLead(lead);
  return { rank, team, matchPoints, played, won, drawn, lost, spread, scored, tieBreaks, ahead };
}
