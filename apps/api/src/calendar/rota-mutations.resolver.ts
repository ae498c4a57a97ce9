import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Swap } from '@spellkeeper/competition';
import { Teams } from '../clubs/teams';
import { refusalAnswer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import { NO_SUCH_FIXTURE } from '../leagues/commands/fixture-decisions';
import type { SeasonRequest } from '../leagues/commands/season-command';
import type { EffectsNode } from '../leagues/effects/describe-effects';
import { placeOfFixture } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { Leagues } from '../leagues/records/leagues';
import { SeasonStates } from '../leagues/records/season-states';
import type { SeasonNode } from '../leagues/records/seasons';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { captainsAmong, holderOfDuty } from './roles';
import { SeasonRequests } from './season-requests';

interface AwayArguments {
  readonly seasonId: string;
  readonly away: { readonly playerId?: string | null; readonly from: number; readonly until: number };
}

interface SwapArguments {
  readonly fixtureId: string;
  readonly otherFixtureId: string;
}

type SeasonAnswer = Promise<Answer<SeasonNode>>;

const NOBODY_TO_AGREE = {
  code: 'no-captain',
  message: 'Nobody has that duty who could agree. Ask the organiser to swap it.',
};

function noting({ playerId, from, until }: AwayArguments['away'], actor: Actor | null): SeasonRequest {
  return { type: 'NoteAway', player: playerId ?? actor?.id ?? '', from, until };
}

/** A fixture of another season gets a number that none has. */
function swapOf({ fixtureId, otherFixtureId }: SwapArguments): [season: string, swap: Swap] {
  const [one, other] = [placeOfFixture(fixtureId), placeOfFixture(otherFixtureId)];
  return [one.season, { fixture: one.number, other: other.season === one.season ? other.number : 0 }];
}

@Resolver()
export class RotaMutationsResolver {
  constructor(
    private readonly requests: SeasonRequests,
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly leagues: Leagues,
    private readonly teams: Teams,
  ) {}

  @Mutation()
  noteAway(@Sent() sending: Sending, @Args() { seasonId, away }: AwayArguments): SeasonAnswer {
    return this.requests.answer(sending, seasonId, noting(away, sending.actor));
  }

  @Query()
  previewAway(
    @Args() { seasonId, away }: AwayArguments,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<EffectsNode>> {
    return this.requests.preview(actor, seasonId, noting(away, actor));
  }

  @Mutation()
  cancelAway(
    @Sent() sending: Sending,
    @Args() { seasonId, playerId, from }: { seasonId: string; playerId?: string | null; from: number },
  ): SeasonAnswer {
    return this.requests.answer(sending, seasonId, {
      type: 'CancelAway',
      player: playerId ?? sending.actor?.id ?? '',
      from,
    });
  }

  @Mutation()
  proposeSwap(@Sent() sending: Sending, @Args() given: SwapArguments): SeasonAnswer {
    return this.send(sending, 'ProposeSwap', given);
  }

  @Mutation()
  agreeSwap(@Sent() sending: Sending, @Args() given: SwapArguments): SeasonAnswer {
    return this.send(sending, 'AgreeSwap', given);
  }

  @Mutation()
  dropSwap(@Sent() sending: Sending, @Args() given: SwapArguments): SeasonAnswer {
    return this.send(sending, 'DropSwap', given);
  }

  @Mutation()
  swapDuties(@Sent() sending: Sending, @Args() given: SwapArguments): SeasonAnswer {
    return this.send(sending, 'SwapDuties', given);
  }

  @Query()
  async previewSwap(
    @Args() given: SwapArguments,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<EffectsNode>> {
    if (!(await this.fixtures.find(given.fixtureId))) return refusalAnswer(NO_SUCH_FIXTURE.refusal);
    const [season, swap] = swapOf(given);
    const { state } = await this.states.load(season);
    if (await this.leagues.permits('SwapDuties', state.league, actor)) {
      return this.requests.preview(actor, season, { type: 'SwapDuties', ...swap });
    }
    const by = await holderOfDuty(state, swap.other, captainsAmong(this.teams));
    if (by === null) return refusalAnswer(NOBODY_TO_AGREE);
    return this.requests.preview(
      actor,
      season,
      { type: 'ProposeSwap', ...swap },
      { by, request: { type: 'AgreeSwap', ...swap } },
    );
  }

  private send(
    sending: Sending,
    type: 'ProposeSwap' | 'AgreeSwap' | 'DropSwap' | 'SwapDuties',
    given: SwapArguments,
  ): SeasonAnswer {
    const [season, swap] = swapOf(given);
    return this.requests.answer(sending, season, { type, ...swap });
  }
}
