import { ResolveField, Resolver } from '@nestjs/graphql';
import { describeTerm, type Term } from '@spellkeeper/competition';
import { Teams } from '../../clubs/teams';
import { fixtureId } from '../ids';
import { Fixtures } from '../records/fixtures';
import type { FixtureRecord } from '../records/records';
import type { SeasonState } from '../records/season-states';

interface TermNode extends Term {
  readonly season: string;
  readonly isCut: boolean;
}

export function termNodes({ id }: SeasonState, terms: readonly Term[]): TermNode[] {
  return terms.map((term) => ({ ...term, season: id, isCut: term.cut }));
}

@Resolver('Term')
export class TermResolver {
  constructor(
    private readonly teams: Teams,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField()
  fixture({ season, fixture }: TermNode): Promise<FixtureRecord> | null {
    return fixture === null ? null : this.fixtures.load(fixtureId(season, fixture));
  }

  @ResolveField()
  async explanation(term: TermNode): Promise<string> {
    return describeTerm(term, term.opponent && (await this.teams.load(term.opponent)).name);
  }
}
