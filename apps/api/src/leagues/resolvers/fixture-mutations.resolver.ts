import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { NO_SUCH_LINE_UP } from '@spellkeeper/competition';
import { answer, refusalAnswer, type Answer } from '../../graphql/answer';
import { Sent } from '../../graphql/context';
import type { Sending } from '../../ledger/ledger-command';
import { FixtureCommand, type FixtureRequest } from '../commands/fixture-command';
import { placeOfLineUp } from '../ids';
import { Fixtures } from '../records/fixtures';
import type { FixtureRecord } from '../records/records';

@Resolver()
export class FixtureMutationsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly fixtures: Fixtures,
  ) {}

  @Mutation()
  async handInLineUp(
    @Sent() sending: Sending,
    @Args('lineUpId') id: string,
    @Args('boards') lineUp: string[][],
  ): Promise<Answer<FixtureRecord>> {
    const place = placeOfLineUp(id);
    if (!place) return refusalAnswer(NO_SUCH_LINE_UP.refusal);
    return this.send(sending, place.fixture, {
      type: 'HandInLineUp',
      call: place.call,
      side: place.side,
      lineUp,
    });
  }

  @Mutation()
  closeLineUps(@Sent() sending: Sending, @Args('fixtureId') id: string): Promise<Answer<FixtureRecord>> {
    return this.send(sending, id, { type: 'CloseLineUps' });
  }

  private async send(
    sending: Sending,
    fixture: string,
    request: FixtureRequest,
  ): Promise<Answer<FixtureRecord>> {
    const outcome = await this.commands.execute(new FixtureCommand(sending, fixture, request));
    return answer(outcome, 'Fixture', ({ id }) => this.fixtures.load(id));
  }
}
