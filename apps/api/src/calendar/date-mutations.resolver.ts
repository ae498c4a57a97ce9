import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { fixtureOf, otherSide, type Move, type Side } from '@spellkeeper/competition';
import type { Outcome } from '@spellkeeper/ledger';
import { Names } from '../accounts/names';
import { Teams } from '../clubs/teams';
import { answer, refusalAnswer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import { FixtureCommand } from '../leagues/commands/fixture-command';
import { NO_SUCH_FIXTURE } from '../leagues/commands/fixture-decisions';
import type { SeasonRequest } from '../leagues/commands/season-command';
import type { EffectsNode } from '../leagues/effects/describe-effects';
import { Fixtures } from '../leagues/records/fixtures';
import { Leagues } from '../leagues/records/leagues';
import type { FixtureRecord } from '../leagues/records/records';
import { SeasonStates } from '../leagues/records/season-states';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { captainedSides } from './roles';
import { SeasonRequests } from './season-requests';
import { venueName } from './venues';

interface MoveArguments {
  readonly fixtureId: string;
  readonly move?: Partial<Omit<Move, 'fixture'>>;
}

/** A move as the rules take it, with the side for which the sender would propose it. */
interface Asked {
  readonly record: FixtureRecord;
  readonly league: string;
  readonly move: Move;
  readonly side: Side;
}

type FixtureAnswer = Promise<Answer<FixtureRecord>>;

const NO_CAPTAIN = {
  code: 'no-captain',
  message: 'The other team has no captain to agree. Ask the organiser to move the fixture.',
};

@Resolver()
export class DateMutationsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly requests: SeasonRequests,
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly leagues: Leagues,
    private readonly teams: Teams,
    private readonly names: Names,
  ) {}

  @Mutation()
  rescheduleFixture(@Sent() sending: Sending, @Args() given: MoveArguments): FixtureAnswer {
    return this.send(sending, given, ({ move }) => ({ type: 'RescheduleFixture', ...move }));
  }

  @Mutation()
  proposeDate(@Sent() sending: Sending, @Args() given: MoveArguments): FixtureAnswer {
    return this.send(sending, given, ({ move, side }) => ({ type: 'ProposeDate', side, ...move }));
  }

  @Mutation()
  agreeDate(@Sent() sending: Sending, @Args() given: MoveArguments): FixtureAnswer {
    return this.send(sending, given, ({ move }) => ({ type: 'AgreeDate', ...move }));
  }

  @Mutation()
  dropDateProposal(@Sent() sending: Sending, @Args() given: MoveArguments): FixtureAnswer {
    return this.send(sending, given, ({ move: { fixture } }) => ({ type: 'DropDateProposal', fixture }));
  }

  @Mutation()
  async checkIn(
    @Sent() sending: Sending,
    @Args('fixtureId') id: string,
    @Args('side') side: Side,
  ): FixtureAnswer {
    return this.answer(
      await this.commands.execute(new FixtureCommand(sending, id, { type: 'CheckIn', side })),
      id,
    );
  }

  @Query()
  async previewFixtureMove(
    @Args() given: MoveArguments,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<EffectsNode>> {
    const asked = await this.read(given, actor);
    if (!asked) return refusalAnswer(NO_SUCH_FIXTURE.refusal);
    const { record, league, move, side } = asked;
    if (await this.leagues.permits('RescheduleFixture', league, actor)) {
      return this.requests.preview(actor, record.season, { type: 'RescheduleFixture', ...move });
    }
    const { captain } = await this.teams.load(record[otherSide(side)]);
    if (captain === null) return refusalAnswer(NO_CAPTAIN);
    return this.requests.preview(
      actor,
      record.season,
      { type: 'ProposeDate', side, ...move },
      { by: captain, request: { type: 'AgreeDate', ...move } },
    );
  }

  private async send(
    sending: Sending,
    given: MoveArguments,
    request: (asked: Asked) => SeasonRequest,
  ): FixtureAnswer {
    const asked = await this.read(given, sending.actor);
    return this.answer(
      asked ? await this.requests.send(sending, asked.record.season, request(asked)) : NO_SUCH_FIXTURE,
      given.fixtureId,
    );
  }

  private async read({ fixtureId, move = {} }: MoveArguments, actor: Actor | null): Promise<Asked | null> {
    const record = await this.fixtures.find(fixtureId);
    if (!record) return null;
    const { state } = await this.states.load(record.season);
    const present = await venueName(this.names, fixtureOf(state, record.number)?.date?.venue);
    const { startsAt = null, venue = present } = move;
    // Someone who captains neither side is refused by the policy, whichever is named.
    const [side = 'home'] = await captainedSides(record, actor, this.teams);
    return { record, league: state.league, side, move: { fixture: record.number, startsAt, venue } };
  }

  private answer(outcome: Outcome, id: string): FixtureAnswer {
    return answer(outcome, 'Fixture', () => this.fixtures.load(id));
  }
}
