import { ResolveField, Resolver } from '@nestjs/graphql';
import { afterRound, describeLead, table, type Lead, type TableRow } from '@spellkeeper/competition';
import { Teams, type Team } from '../../clubs/teams';
import { Fixtures, storedStage } from '../records/fixtures';
import type { FixtureRecord, SeasonRecord } from '../records/records';
import type { RoundNode } from './rounds';

export interface TableRowNode extends TableRow {
  readonly fixtures: readonly FixtureRecord[];
}

/** The table as it stands, or as it was after a round. */
export function tableNodes(
  season: SeasonRecord,
  fixtures: readonly FixtureRecord[],
  round?: number | null,
): TableRowNode[] {
  const stage = storedStage(season, fixtures);
  return table(afterRound(stage, round ?? Infinity)).map((row) => ({ ...row, fixtures }));
}

@Resolver('Round')
export class RoundResolver {
  constructor(
    private readonly teams: Teams,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField('fixtures')
  fixturesOf({ fixtures }: RoundNode, { teams }: { teams?: string[] | null }): readonly FixtureRecord[] {
    if (!teams) return fixtures;
    const wanted = new Set(teams);
    return fixtures.filter(({ home, away }) => wanted.has(home) || wanted.has(away));
  }

  @ResolveField()
  resting({ resting }: RoundNode): Promise<Team> | null {
    return resting === null ? null : this.teams.load(resting);
  }

  @ResolveField()
  async table({ season, number, fixtures }: RoundNode): Promise<TableRowNode[]> {
    if (!fixtures.some(({ result }) => result)) return [];
    return tableNodes(season, await this.fixtures.ofSeason(season.id), number);
  }
}

@Resolver('TableRow')
export class TableRowResolver {
  constructor(private readonly teams: Teams) {}

  @ResolveField()
  team({ team }: TableRowNode): Promise<Team> {
    return this.teams.load(team);
  }

  @ResolveField()
  form({ form, fixtures }: TableRowNode): { verdict: string; fixture: FixtureRecord | undefined }[] {
    return form.map(({ fortune, fixture }) => ({
      verdict: fortune,
      fixture: fixtures.find(({ number }) => number === fixture),
    }));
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
