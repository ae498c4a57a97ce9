import { Injectable } from '@nestjs/common';
import {
  describeLead,
  divisionNumbers,
  nameOfTable,
  rowsOf,
  stagesIn,
  tablesIn,
  type TableRow,
} from '@spellkeeper/competition';
import { Names } from '../accounts/names';
import { SeasonStates } from './records/season-states';
import { Seasons } from './records/seasons';

export interface Standing {
  /** Counted from 1. */
  readonly division: number;
  /** Such as "Premier, Group B". Empty for a season's only table. */
  readonly table: string;
  readonly rank: number;
  readonly team: string;
  readonly hasWithdrawn: boolean;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly matchPoints: number;
  readonly boardPoints: number;
  readonly spread: number;
  /** What has been taken off those points. */
  readonly penalty: TableRow['penalty'];
  /** Why it is above the next team, such as "on spread, 40 to 12". */
  readonly ahead: string | null;
}

/** A season's tables, one after another, with leagues and teams by name. */
export interface SeasonStandings {
  readonly season: string;
  readonly title: string;
  readonly champion: string | null;
  readonly standings: readonly Standing[];
}

@Injectable()
export class Standings {
  constructor(
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly names: Names,
  ) {}

  /** Of the newest season, unless another is named. Null if there is no such season. */
  async of(id?: string): Promise<SeasonStandings | null> {
    const season = await (id === undefined ? this.seasons.newest() : this.seasons.find(id));
    if (!season) return null;
    const { state } = await this.states.load(season.id);
    const standings = divisionNumbers(state)
      .flatMap((division) => (state.started ? stagesIn(state, division) : [{ division, stage: 1 }]))
      .flatMap((stage) => tablesIn(state, stage))
      .flatMap((key) =>
        rowsOf(state, key).map((row) => this.standing(row, key.division, nameOfTable(state, key))),
      );
    return {
      season: season.id,
      standings: await Promise.all(standings),
      title: `${await this.names.load(season.league)}, ${season.name}`,
      champion: season.ending?.champion ? await this.names.load(season.ending.champion) : null,
    };
  }

  private async standing(row: TableRow, division: number, table: string): Promise<Standing> {
    const { rank, played, won, drawn, lost, matchPoints, boardPoints, spread, penalty, lead } = row;
    const figures = { played, won, drawn, lost, matchPoints, boardPoints, spread, penalty };
    return {
      division,
      table,
      rank,
      team: await this.names.load(row.team),
      hasWithdrawn: row.withdrawn,
      ...figures,
      ahead: lead && describeLead(lead),
    };
  }
}
