import { ResolveField, Resolver } from '@nestjs/graphql';
import { endsOfRounds, lookBack, table, type FixtureResult, type LookBack } from '@spellkeeper/competition';
import type { TableRow, Then } from '@spellkeeper/competition';
import { Names } from '../accounts/names';
import { Teams, type Team } from '../clubs/teams';
import { badInput } from '../graphql/errors';
import { fixtureId } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import type { FixtureRecord } from '../leagues/records/records';
import type { SeasonNode } from '../leagues/records/seasons';
import { findStage } from '../leagues/resolvers/divisions';
import { describePenalty } from './describe-penalty';
import { SeasonHistories } from './season-histories';

interface Question {
  readonly division: number;
  readonly stage?: number | null;
  readonly group: number;
  readonly afterRound?: number | null;
  readonly at?: number | null;
}

interface EarlierNode extends LookBack {
  readonly season: string;
}

interface RowNode {
  readonly team: Team;
  readonly asKnown: TableRow;
  readonly asCorrected: TableRow | undefined;
}

export interface CorrectionNode {
  readonly fixture: FixtureRecord;
  readonly was: FixtureResult;
  readonly now: FixtureResult | null;
  readonly since: number;
}

@Resolver('Season')
export class TimeTravelResolver {
  constructor(private readonly histories: SeasonHistories) {}

  @ResolveField()
  async earlierTable({ id }: SeasonNode, question: Question): Promise<EarlierNode | null> {
    const then = thenIn(question);
    const { state, dated } = await this.histories.load(id);
    const stage = findStage({ id, state }, question.division, question.stage);
    const found = stage && lookBack(dated, state, { ...stage.key, group: question.group }, then);
    return found && { ...found, season: id };
  }

  @ResolveField()
  async earlierRounds({ id }: SeasonNode, question: Question): Promise<number[]> {
    const { state, dated } = await this.histories.load(id);
    const stage = findStage({ id, state }, question.division, question.stage);
    return stage ? [...endsOfRounds(dated, state, { ...stage.key, group: question.group }).keys()] : [];
  }
}

function thenIn({ afterRound, at }: Question): Then {
  if (afterRound == null) return { at: at ?? Date.now() };
  if (at == null) return { round: afterRound };
  throw badInput('Give either "afterRound" or "at", and not both.');
}

@Resolver('EarlierTable')
export class EarlierTableResolver {
  constructor(
    private readonly teams: Teams,
    private readonly fixtures: Fixtures,
    private readonly names: Names,
  ) {}

  @ResolveField()
  rows({ asKnown, asCorrected }: EarlierNode): Promise<RowNode[]> {
    const corrected = new Map(table(asCorrected).map((row) => [row.team, row]));
    return Promise.all(
      table(asKnown).map(async (row) => ({
        team: await this.teams.load(row.team),
        asKnown: row,
        asCorrected: corrected.get(row.team),
      })),
    );
  }

  @ResolveField()
  corrections({ season, revisions }: EarlierNode): Promise<CorrectionNode[]> {
    return Promise.all(
      revisions.map(async ({ fixture, was, is, since }) => ({
        fixture: await this.fixtures.load(fixtureId(season, fixture)),
        was,
        now: is,
        since,
      })),
    );
  }

  @ResolveField()
  liftedPenalties({ liftedPenalties }: EarlierNode): Promise<string[]> {
    return Promise.all(
      liftedPenalties.map(
        async (penalty) =>
          `${await this.names.load(penalty.team)}’s penalty of ${describePenalty(penalty)} was lifted.`,
      ),
    );
  }
}
