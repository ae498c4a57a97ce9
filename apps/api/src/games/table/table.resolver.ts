import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { isPassed, type GameSummary, type Table } from '@spellkeeper/game';
import { Players, type Player } from '../../accounts/players';
import { Sent, type GraphqlContext } from '../../graphql/context';
import { enumValues } from '../../graphql/enums';
import { Officials } from '../../leagues/officials';
import { Fixtures } from '../../leagues/records/fixtures';
import type { FixtureRecord } from '../../leagues/records/records';
import type { Sending } from '../../ledger/ledger-command';
import type { Actor } from '../../policy/actor';
import { permits } from '../../policy/policy';
import { gameAnswer, type GameAnswer } from '../game-answer';
import { isScorer } from '../game-roles';
import { GameSight } from '../game-sight';
import { Games, type GameNode } from '../games';
import { TableCodes } from './table-codes';
import { TableCommand, type TableRequest } from './table-command';
import { TableRoles } from './table-roles';
import { TableSeats } from './table-seats';

export const tableEnums = {
  PlayedAt: enumValues(['online', 'table', 'table-with-rolls']),
  TableDice: enumValues(['typed', 'drawn']),
};

function hasScoringToDo({ table, status }: GameSummary): boolean {
  return table !== null && (status === 'waiting' || status === 'playing');
}

@Resolver('Game')
export class GameAtTableResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly games: Games,
    private readonly fixtures: Fixtures,
    private readonly roles: TableRoles,
    private readonly codes: TableCodes,
    private readonly sight: GameSight,
  ) {}

  @Query()
  async gameToScore(@Args('game') id: string): Promise<GameNode | null> {
    return this.games.fold((await this.fixtures.board(id))?.game ?? id);
  }

  @Mutation()
  sendToTable(@Sent() sending: Sending, @Args('game') game: string): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'SendToTable' });
  }

  @Mutation()
  takeScoring(
    @Sent() sending: Sending,
    @Args('game') game: string,
    @Args('code') code?: string | null,
  ): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'TakeScoring', code: code ?? null });
  }

  @Mutation()
  scoreAtTable(
    @Sent() sending: Sending,
    @Args() { game, step, entry }: { game: string; step: number; entry: unknown },
  ): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'ScoreAtTable', step, entry });
  }

  @Mutation()
  confirmSheet(
    @Sent() sending: Sending,
    @Args('game') game: string,
    @Args('step') step: number,
  ): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'ConfirmSheet', step });
  }

  @ResolveField()
  table({ summary }: GameNode): Table | null {
    return summary.table;
  }

  @ResolveField()
  async viewInHand(@Parent() game: GameNode, @Context('actor') actor: Actor | null): Promise<object | null> {
    if (!actor || !isPassed(game.summary) || !isScorer(game.summary, actor)) return null;
    return this.sight.view(await this.games.whole(game), actor);
  }

  @ResolveField()
  async tableCode(@Parent() game: GameNode, @Context('actor') actor: Actor | null): Promise<string | null> {
    if (!hasScoringToDo(game.summary)) return null;
    const { roles } = await this.roles.of(game.summary, actor);
    return permits('TakeScoring', actor, roles) ? this.codes.ofGame(game) : null;
  }

  private async send(sending: Sending, game: string, request: TableRequest): Promise<GameAnswer> {
    return gameAnswer(await this.commands.execute(new TableCommand(sending, game, request)));
  }
}

@Resolver('GameViewer')
export class TableViewerResolver {
  constructor(private readonly roles: TableRoles) {}

  @ResolveField()
  scores({ summary }: GameNode, _: unknown, { actor }: GraphqlContext): boolean {
    return actor !== null && isScorer(summary, actor);
  }

  @ResolveField()
  async mayTakeScoring({ summary }: GameNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    return (
      hasScoringToDo(summary) && permits('TakeScoring', actor, (await this.roles.of(summary, actor)).roles)
    );
  }

  @ResolveField()
  async maySendToTable({ summary }: GameNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    const { table, board, status, seats } = summary;
    if (table || !board || status !== 'waiting' || seats.some(({ bot }) => bot)) return false;
    return permits('SendToTable', actor, (await this.roles.of(summary, actor)).roles);
  }

  @ResolveField()
  async side({ summary }: GameNode, _: unknown, { actor }: GraphqlContext): Promise<number | null> {
    return (await this.roles.of(summary, actor)).side;
  }
}

@Resolver('GameTable')
export class GameTableResolver {
  constructor(private readonly players: Players) {}

  @ResolveField()
  scorer({ scorer }: Table): Promise<Player> | null {
    return scorer === null ? null : this.players.load(scorer);
  }

  @ResolveField()
  finalScores({ finalScores }: Table): readonly number[] | null {
    return finalScores?.scores ?? null;
  }
}

@Resolver('Fixture')
export class FixtureCodeResolver {
  constructor(
    private readonly officials: Officials,
    private readonly roles: TableRoles,
    private readonly codes: TableCodes,
  ) {}

  @ResolveField()
  async tableCode(fixture: FixtureRecord, _: unknown, { actor }: GraphqlContext): Promise<string | null> {
    if (!actor) return null;
    const inCharge =
      permits('TakeScoring', actor, await this.officials.rolesIn(fixture, actor)) ||
      (await this.roles.sideCaptained(fixture.id, actor)) !== null;
    return inCharge ? this.codes.ofFixture(fixture.id) : null;
  }
}

@Resolver('Viewer')
export class TableCompanyResolver {
  constructor(
    private readonly seats: TableSeats,
    private readonly players: Players,
  ) {}

  @ResolveField()
  async tableCompany(viewer: Actor): Promise<Player[]> {
    return Promise.all((await this.seats.companyOf(viewer)).map((id) => this.players.load(id)));
  }
}
