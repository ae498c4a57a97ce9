import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { fixtureOf, isOpen } from '@spellkeeper/competition';
import { Ledger, type Outcome } from '@spellkeeper/ledger';
import { answer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import { Rehearsals } from '../jobs/rehearsals';
import { FixtureCommand } from '../leagues/commands/fixture-command';
import type { EffectsNode } from '../leagues/effects/describe-effects';
import { SeasonEffects } from '../leagues/effects/season-effects';
import { placeOfFixture } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import type { FixtureRecord } from '../leagues/records/records';
import { Seasons, type SeasonNode } from '../leagues/records/seasons';
import { seasonStream } from '../leagues/streams';
import type { Sending } from '../ledger/ledger-command';
import { fixtureMishap, seasonMishap, type FixtureMishapInput, type SeasonMishapInput } from './inputs';
import { MishapCommand } from './mishap-command';

interface InFixture {
  readonly fixtureId: string;
  readonly mishap: FixtureMishapInput;
  readonly reason: string;
}

interface InSeason {
  readonly seasonId: string;
  readonly mishap: SeasonMishapInput;
  readonly reason: string;
}

/** Each mishap and its preview send the very same command. */
@Resolver()
export class RecordingResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly rehearsals: Rehearsals,
    private readonly effects: SeasonEffects,
    private readonly ledger: Ledger,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
  ) {}

  @Mutation()
  async recordFixtureMishap(
    @Sent() sending: Sending,
    @Args() asked: InFixture,
  ): Promise<Answer<FixtureRecord>> {
    return answer(await this.inFixture(sending, asked), 'Fixture', () => this.fixtures.load(asked.fixtureId));
  }

  @Query()
  async fixtureMishapEffects(
    @Args() asked: InFixture,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<EffectsNode>> {
    const rehearsed = await this.rehearsals.of(actor, (sending) => this.inFixture(sending, asked));
    return this.effects.answer(rehearsed, placeOfFixture(asked.fixtureId).season);
  }

  @Mutation()
  async recordSeasonMishap(@Sent() sending: Sending, @Args() asked: InSeason): Promise<Answer<SeasonNode>> {
    return answer(await this.inSeason(sending, asked), 'Season', ({ id }) => this.seasons.load(id));
  }

  @Query()
  async seasonMishapEffects(
    @Args() asked: InSeason,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<EffectsNode>> {
    const rehearsed = await this.rehearsals.of(actor, (sending) => this.inSeason(sending, asked));
    const entrant = asked.mishap.enterNewTeam;
    const name = entrant?.teamId ? null : entrant?.name;
    const founded = rehearsed.ok && name ? rehearsed.events.find(({ type }) => type === 'TeamEntered') : null;
    const names = new Map(founded && name ? [[String(founded.body.team), name]] : []);
    return this.effects.answer(rehearsed, asked.seasonId, names);
  }

  private inSeason(sending: Sending, { seasonId, mishap, reason }: InSeason): Promise<Outcome> {
    return this.commands.execute(new MishapCommand(sending, seasonId, seasonMishap(mishap, reason)));
  }

  /** Until its round opens a fixture has no stream of its own, so a forfeit is the season's to record. */
  private async inFixture(sending: Sending, { fixtureId, mishap, reason }: InFixture): Promise<Outcome> {
    const request = fixtureMishap(mishap, reason);
    const { season, number: fixture } = placeOfFixture(fixtureId);
    if (request.type === 'WithdrawConcession') {
      return this.commands.execute(new MishapCommand(sending, season, { ...request, fixture, reason }));
    }
    if (request.type === 'ForfeitFixture' && (await this.awaitsRound(season, fixture))) {
      return this.commands.execute(
        new MishapCommand(sending, season, { ...request, type: 'ConcedeFixture', fixture }),
      );
    }
    return this.commands.execute(new FixtureCommand(sending, fixtureId, request));
  }

  private async awaitsRound(id: string, number: number): Promise<boolean> {
    const { state: season } = await this.ledger.read(seasonStream, id);
    const fixture = season && fixtureOf(season, number);
    return Boolean(season && fixture && !isOpen(season, fixture));
  }
}
