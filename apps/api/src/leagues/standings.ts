import { Injectable } from '@nestjs/common';
import { describeLead, rowsOf, tablesIn } from '@spellkeeper/competition';
import { Names } from '../accounts/names';
import { SeasonStates } from './records/season-states';
import { Seasons } from './records/seasons';

export interface Standing {
  readonly rank: number;
  readonly team: string;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly matchPoints: number;
  readonly boardPoints: number;
  readonly spread: number;
  /** Why it is above the next team, such as "on spread, 40 to 12". */
  readonly ahead: string | null;
}

/** A stored table, with leagues and teams by name. */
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
    const rows = tablesIn(state, { division: 1, stage: 1 }).flatMap((key) => rowsOf(state, key));
    const standings = rows.map(
      async ({ rank, team, played, won, drawn, lost, matchPoints, boardPoints, spread, lead }) => ({
        rank,
        team: await this.names.load(team),
        played,
        won,
        drawn,
        lost,
        matchPoints,
        boardPoints,
        spread,
        ahead: lead && describeLead(lead),
      }),
    );
    return {
      season: season.id,
      standings: await Promise.all(standings),
      title: `${await this.names.load(season.league)}, ${season.name}`,
      champion: season.ending?.champion ? await this.names.load(season.ending.champion) : null,
    };
  }
}
