import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { isNameOnly } from '@spellkeeper/game';
import { Players, type Player } from '../accounts/players';
import { Teams, type Team } from '../clubs/teams';
import { answer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import { Departures } from '../leaving/departures';
import type { Sending } from '../ledger/ledger-command';
import { permits } from '../policy/policy';
import { ClaimCodes } from './claim-codes';
import { ClaimCommand, type ClaimRequest } from './claim-command';
import { NamedPlayers } from './named-players';

type PlayerAnswer = Promise<Answer<Player>>;

@Resolver('Player')
export class ClaimsResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly named: NamedPlayers,
    private readonly codes: ClaimCodes,
    private readonly players: Players,
    private readonly teams: Teams,
    private readonly departures: Departures,
  ) {}

  @Query()
  async nameOffer(@Args('code') code: string): Promise<{ player: Player; teams: Team[] } | null> {
    const id = await this.codes.playerFor(code);
    if (!id || !(await this.isNameOnly({ id }))) return null;
    return { player: await this.players.load(id), teams: await this.teams.joinedBy(id) };
  }

  @Mutation()
  offerName(@Sent() sending: Sending, @Args('playerId') id: string): PlayerAnswer {
    return this.send(sending, id, { type: 'OfferName' });
  }

  @Mutation()
  withdrawNameOffer(@Sent() sending: Sending, @Args('playerId') id: string): PlayerAnswer {
    return this.send(sending, id, { type: 'WithdrawNameOffer' });
  }

  @Mutation()
  renamePlayer(
    @Sent() sending: Sending,
    @Args('playerId') id: string,
    @Args('name') name: string,
  ): PlayerAnswer {
    return this.send(sending, id, { type: 'RenamePlayer', name });
  }

  @Mutation()
  async claimName(@Sent() sending: Sending, @Args('code') code: string): PlayerAnswer {
    return this.send(sending, (await this.codes.playerFor(code)) ?? 'nobody', { type: 'ClaimName', code });
  }

  @ResolveField()
  async isNameOnly({ id }: Pick<Player, 'id'>): Promise<boolean> {
    return isNameOnly(id) && !(await this.named.find(id))?.account;
  }

  @ResolveField()
  async viewerAnswersFor(player: Player, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (!actor || !(await this.isNameOnly(player)) || (await this.departures.include(player.id)))
      return false;
    return permits('OfferName', actor, await this.named.rolesFor(player.id, actor));
  }

  @ResolveField()
  async claimCode(player: Player, _: unknown, context: GraphqlContext): Promise<string | null> {
    return (await this.viewerAnswersFor(player, _, context)) ? this.codes.of(player.id) : null;
  }

  /** Sessions read the claims without waiting for them, so finding the answer here is also what makes a claim hold. */
  private async send(sending: Sending, id: string, request: ClaimRequest): PlayerAnswer {
    return answer(await this.bus.execute(new ClaimCommand(sending, id, request)), 'Player', async () =>
      this.players.load((await this.named.find(id))?.account ?? id),
    );
  }
}
