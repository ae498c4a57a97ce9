import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { answer, type Answer } from '../../graphql/answer';
import { Sent } from '../../graphql/context';
import { Fixtures } from '../../leagues/records/fixtures';
import type { FixtureRecord } from '../../leagues/records/records';
import type { Sending } from '../../ledger/ledger-command';
import { DocketCommand, type DocketRequest } from '../commands/docket-command';
import { Dockets, type DocketNode } from '../dockets';

@Resolver('Fixture')
export class FixtureResultResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly dockets: Dockets,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField()
  docket({ id }: FixtureRecord): Promise<DocketNode | null> {
    return this.dockets.find(id);
  }

  @ResolveField()
  isProvisional(fixture: FixtureRecord): Promise<boolean> {
    return this.dockets.isProvisional(fixture);
  }

  @ResolveField()
  openDisputes({ id }: FixtureRecord): Promise<number> {
    return this.dockets.openIn(id);
  }

  @Mutation()
  confirmResult(
    @Sent() sending: Sending,
    @Args('fixtureId') id: string,
    @Args('revision') revision: number,
  ): Promise<Answer<FixtureRecord>> {
    return this.send(sending, id, { type: 'ConfirmResult', revision });
  }

  @Mutation()
  closeResult(
    @Sent() sending: Sending,
    @Args() { fixtureId, revision, reason }: { fixtureId: string; revision: number; reason: string },
  ): Promise<Answer<FixtureRecord>> {
    return this.send(sending, fixtureId, { type: 'CloseResult', revision, reason });
  }

  private async send(
    sending: Sending,
    fixture: string,
    request: DocketRequest,
  ): Promise<Answer<FixtureRecord>> {
    const outcome = await this.commands.execute(new DocketCommand(sending, fixture, request));
    return answer(outcome, 'Fixture', ({ id }) => this.fixtures.load(id));
  }
}

@Resolver('Season')
export class SeasonResultsResolver {
  constructor(private readonly dockets: Dockets) {}

  @ResolveField()
  provisionalResults({ id }: { readonly id: string }): Promise<number> {
    return this.dockets.provisionalIn(id);
  }
}
