import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Names } from '../accounts/names';
import { Clubs } from '../clubs/clubs';
import { rolesInTeam } from '../clubs/roles';
import type { Team } from '../clubs/teams';
import { answer, refusalAnswer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { permits } from '../policy/policy';
import { Confirmation } from './confirmation';
import { Consequences } from './consequences';
import { Departures } from './departures';
import { EraseCommand } from './erase-command';
import { Eraser } from './eraser';
import { OWN_DATA_PATH } from './own-data';
import { Ties } from './ties';

type Erasure = Promise<Answer<{ standIn: string }>>;

@Resolver('Viewer')
export class LeavingResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly confirmation: Confirmation,
    private readonly consequences: Consequences,
    private readonly eraser: Eraser,
    private readonly names: Names,
  ) {}

  @Mutation()
  async eraseAccount(@Sent() sending: Sending, @Args('password') password?: string | null): Erasure {
    const confirmed = await this.confirmation.of(sending.actor, password ?? '');
    if (!confirmed.ok) return refusalAnswer(confirmed.refusal);
    const actor = confirmed.value;
    return this.send(new EraseCommand({ ...sending, actor }, actor.id, { type: 'EraseAccount' }));
  }

  @Mutation()
  eraseName(@Sent() sending: Sending, @Args('playerId') id: string): Erasure {
    return this.send(new EraseCommand(sending, id, { type: 'EraseName' }));
  }

  @Mutation()
  eraseEntrant(@Sent() sending: Sending, @Args('teamId') id: string): Erasure {
    return this.send(new EraseCommand(sending, id, { type: 'EraseEntrant' }));
  }

  @ResolveField()
  dataFile(): string {
    return OWN_DATA_PATH;
  }

  @ResolveField()
  ifErased(actor: Actor): Promise<string[]> {
    return this.consequences.of(actor);
  }

  /** A job would do the erasing too, but the answer should mean that it is done. */
  private async send(command: EraseCommand): Erasure {
    return answer(await this.commands.execute(command), 'Erasure', async ({ id }) => {
      await this.eraser.erase(id);
      return { standIn: await this.names.load(id) };
    });
  }
}

@Resolver('Team')
export class EntrantErasureResolver {
  constructor(
    private readonly clubs: Clubs,
    private readonly ties: Ties,
    private readonly departures: Departures,
  ) {}

  @ResolveField()
  async viewerCanEraseEntrant(team: Team, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (team.roster.length > 0) return false;
    if (!permits('EraseEntrant', actor, rolesInTeam(team, await this.clubs.load(team.club), actor)))
      return false;
    return !(await this.departures.include(team.id)) && (await this.ties.of([team.id])).teamsOfOne.length > 0;
  }
}
