import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  afterRound,
  describeLead,
  groupsOf,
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
import { termNodes } from './term.resolver';

export interface TableRowNode extends TableRow {
  readonly season: SeasonState;
  readonly key: TableKey;
}

type LeadNode = Lead & { readonly explanation: string };

interface ProspectNode {
  readonly decides: string;
  readonly holds: boolean;
  readonly isSettled: boolean;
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
  lead({ lead, season }: TableRowNode): LeadNode | null {
    if (!lead) return null;
    const terms = termNodes(season, lead.terms);
    const nextTerms = termNodes(season, lead.nextTerms);
    return { ...lead, terms, nextTerms, explanation: `Ahead ${describeLead(lead)}.` };
  }

  @ResolveField()
  tieBreaks({ tieBreaks, season }: TableRowNode): TableRow['tieBreaks'] {
    return tieBreaks.map((working) => ({ ...working, terms: termNodes(season, working.terms) }));
  }

  @ResolveField()
  isSettled({ settled }: TableRowNode): boolean {
    return settled;
  }

  @ResolveField()
  hasWithdrawn({ withdrawn }: TableRowNode): boolean {
    return withdrawn;
  }

  @ResolveField()
  prospects({ prospects, season, key }: TableRowNode): ProspectNode[] {
    // Who goes up or down from several groups depends on the other groups too.
    const isAlone = groupsOf(season.state, key).length === 1;
    return prospects
      .filter(({ decides }) => isAlone || decides === 'qualification')
      .map(({ decides, holds, settled }) => ({ decides, holds, isSettled: settled }));
  }
}
