import { EventEmitter, on } from 'node:events';
import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Ledger } from '@spellkeeper/ledger';
import { Players, type Player } from '../accounts/players';
import { Teams, type Team } from '../clubs/teams';
import { answer, refusalAnswer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { CALL_OVER, calledAt } from './call';
import { CallCommand } from './call-command';
import { Calling, type CallNode, type FriendlyNode } from './calling';
import { MOST_BOARDS } from './friendly-fixture';
import { TeamCodes } from './team-codes';

interface AnswerNode {
  readonly id: string;
  readonly team: Team | null;
  readonly teamMate: Player | null;
  readonly word: string;
  readonly friendly: FriendlyNode | null;
  readonly mostBoards: number;
}

const CALLING = /^(codes|call|friendly)\//;
const ENDS_A_GAME = new Set(['GameEnded', 'GameCancelled', 'ResultRevised']);

const isOurs = ({ team, own }: CallNode): boolean => team !== null && own.includes(team);

@Resolver('Viewer')
export class CallsResolver {
  private readonly news = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly bus: CommandBus,
    private readonly calling: Calling,
    { feed }: Ledger,
  ) {
    feed.listen(null, ({ stream, type, position }) => {
      if (CALLING.test(stream) || (ENDS_A_GAME.has(type) && stream.includes('_')))
        this.news.emit('change', position);
    });
  }

  @Mutation()
  makeCall(@Sent() sending: Sending, @Args('teamId') team: string | null = null): Promise<Answer<CallNode>> {
    return this.send(new CallCommand(sending, sending.actor?.id ?? '', { type: 'MakeCall', team }));
  }

  @Mutation()
  answerCall(@Sent() sending: Sending, @Args('callId') id: string): Promise<Answer<CallNode>> {
    return this.send(new CallCommand(sending, id, { type: 'AnswerCall' }));
  }

  @Subscription('callingChanged', { resolve: ([position]: number[]) => position })
  callingChanged(): AsyncIterator<unknown> {
    return on(this.news, 'change');
  }

  @ResolveField()
  call(viewer: Actor): Promise<CallNode | null> {
    return this.calling.callOf(viewer.id, viewer);
  }

  @ResolveField()
  callsHeard(viewer: Actor): Promise<CallNode[]> {
    return this.calling.heardBy(viewer);
  }

  private async send(command: CallCommand): Promise<Answer<CallNode>> {
    const outcome = await this.bus.execute(command);
    const { actor } = command.sending;
    const call = actor && outcome.ok && (await this.calling.callOf(command.id, actor));
    if (call) return answer(outcome, 'Call', () => call);
    return refusalAnswer((outcome.ok ? CALL_OVER : outcome).refusal);
  }
}

@Resolver('Call')
export class CallResolver {
  constructor(
    private readonly calling: Calling,
    private readonly codes: TeamCodes,
    private readonly teams: Teams,
    private readonly players: Players,
  ) {}

  @ResolveField()
  caller({ id }: CallNode): Promise<Player> {
    return this.players.load(id);
  }

  @ResolveField()
  at(call: CallNode): number {
    return calledAt(call);
  }

  @ResolveField()
  async team(call: CallNode): Promise<Team | null> {
    return call.team && (call.aloud || isOurs(call)) ? this.teams.load(call.team) : null;
  }

  @ResolveField()
  async callCode(call: CallNode, _: unknown, { actor }: GraphqlContext): Promise<string | null> {
    const team = await this.team(call);
    return team && this.codes.callCode(team, actor, true);
  }

  @ResolveField()
  viewerCanAnswer(call: CallNode, _: unknown, { actor }: GraphqlContext): boolean {
    return actor !== null && isOurs(call) && ![call.id, ...call.teamMates].includes(actor.id);
  }

  @ResolveField()
  async answers(call: CallNode, _: unknown, { actor }: GraphqlContext): Promise<AnswerNode[]> {
    const isCaller = call.id === actor?.id;
    const node = async (
      id: string,
      word: string | null,
      most: number,
      team: Team | null,
    ): Promise<AnswerNode[]> => {
      if (word === null) return [];
      const taken = call.fixtures.get(id);
      const teamMate = team ? null : await this.players.load(id);
      const friendly = taken ? await this.calling.friendly(taken, actor) : null;
      return [{ id, word, team, teamMate, friendly, mostBoards: taken ? 0 : most }];
    };
    const ours = await this.team(call);
    const response = ours && (await this.codes.responseCode(ours, actor));
    const teamMates = call.teamMates.map((id) =>
      node(id, response, Number(isCaller || id === actor?.id), null),
    );
    const teams = call.teams
      .filter((id) => isCaller || isOurs(call) || call.own.includes(id))
      .map(async (id) => {
        const team = await this.teams.load(id);
        return node(id, await this.codes.callCode(team, actor, true), ours ? MOST_BOARDS : 1, team);
      });
    return (await Promise.all([...teamMates, ...teams])).flat();
  }
}
