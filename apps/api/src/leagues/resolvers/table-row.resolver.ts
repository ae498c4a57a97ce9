import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  afterRound,
  describeLead,
  rowsOf,
  table,
  tableOf,
  type Lead,
  type TableKey,
  type TableRow,
} from '@spellkeeper/competition';
import { Teams, type Team } from '../../clubs/teams';
import { fixtureId } from '../ids';
import { Fixtures } from '../records/fixtures';
import type { FixtureRecord } from '../records/records';
import type { SeasonState } from '../records/season-states';

export interface TableRowNode extends TableRow {
  readonly season: SeasonState;
  readonly key: TableKey;
}

/** A table as it stands, or as it was after a round. */
export function tableNodes(season: SeasonState, key: TableKey, round?: number | null): TableRowNode[] {
  const rows =
    round == null ? rowsOf(season.state, key) : table(afterRound(tableOf(season.state, key), round));
  return rows.map((row) => ({ ...row, season, key }));
}

@Resolver('TableRow')
export class TableRowResolver {
  constructor(
    private readonly teams: Teams,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField()
  team({ team }: TableRowNode): Promise<Team> {
    return this.teams.load(team);
  }

  @ResolveField()
  form({ form, season }: TableRowNode): Promise<{ verdict: string; fixture: FixtureRecord }[]> {
    return Promise.all(
      form.map(async ({ fortune, fixture }) => ({
        verdict: fortune,
        fixture: await this.fixtures.load(fixtureId(season.id, fixture)),
      })),
    );
  }

  @ResolveField()
  awaitsPlayOff({ tie }: TableRowNode): boolean {
    return tie !== null && !tie.playedOff;
  }

  @ResolveField()
  lead({ lead }: TableRowNode): (Lead & { explanation: string }) | null {
    return lead && { ...lead, explanation: `Ahead ${describeLead(lead)}.` };
  }
}
