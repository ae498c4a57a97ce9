import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { teamStream } from '../clubs/team';
import { checkTerms, GameMaker, type Terms } from '../games/game-maker';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { isCloser, visibilityStream, type Visibility } from '../privacy/visibility';
import { CALL_OVER, callStream, isOpen } from './call';
import { Calling } from './calling';
import {
  decideFriendly,
  friendlyGameId,
  friendlyStream,
  isFull,
  MOST_BOARDS,
  type FriendlyChange,
  type FriendlyEvent,
  type FriendlyFixture,
  type Party,
} from './friendly-fixture';

export interface Proposal {
  readonly type: 'ProposeFriendly';
  readonly caller: string;
  /** The team or the team-mate that answered. */
  readonly answer: string;
  readonly boards: number;
  readonly hands: number;
}

export class FriendlyCommand extends LedgerCommand<Proposal | FriendlyChange> {}

const NOT_YOURS = refuse(
  'not-your-call',
  'Only those who called, or who answered, can propose this friendly.',
);

const termsFor = (hands: number): Terms => ({ rules: 'wxyzaerds', options: { hands }, clock: null });

/** The most private of these teams' clubs, unless all are public. */
async function closestClub(
  transaction: Transaction,
  teams: readonly (string | null)[],
): Promise<string | null> {
  let closest: { club: string | null; visibility: Visibility } = { club: null, visibility: 'public' };
  for (const id of teams) {
    const team = id ? await transaction.read(teamStream, id) : null;
    if (!team) continue;
    const visibility = await transaction.read(visibilityStream, team.club);
    if (isCloser(visibility, closest.visibility)) closest = { club: team.club, visibility };
  }
  return closest.club;
}

@CommandHandler(FriendlyCommand)
export class FriendlyCommandHandler implements ICommandHandler<FriendlyCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly calling: Calling,
    private readonly games: GameMaker,
  ) {}

  execute(command: FriendlyCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, friendlyStream, {
      roles: async (fixture, actor) =>
        (await this.calling.sidesOf(fixture?.parties ?? [], actor)).length > 0 ? ['player'] : [],
      decide: async (fixture, actor, transaction) => {
        if (body.type === 'ProposeFriendly') return this.propose(transaction, id, body, actor);
        if (!fixture) return refuse('no-such-friendly', 'There is no such friendly.');
        const sides = await this.calling.sidesOf(fixture.parties, actor);
        const decision = decideFriendly(fixture, body, { player: actor.id, sides });
        if (!decision.ok) return decision;
        return (await this.setBoards(transaction, id, fixture, decision.events)) ?? decision;
      },
    });
  }

  private async propose(
    transaction: Transaction,
    fixture: string,
    { caller, answer, boards, hands }: Proposal,
    actor: Actor,
  ): Promise<Decision<FriendlyEvent>> {
    const call = await transaction.read(callStream, caller);
    if (!isOpen(call, transaction.now)) return CALL_OVER;
    const isTeam = call.teams.includes(answer);
    if (!isTeam && !call.teamMates.includes(answer)) return NOT_YOURS;
    const own = call.team && (await transaction.read(teamStream, call.team))?.roster.includes(actor.id);
    // A team that did not call aloud is brought into it only by one of its own.
    const calling: Party =
      isTeam && call.team && (own || call.aloud) ? { id: call.team, isTeam } : { id: caller, isTeam: false };
    const both = [calling, { id: answer, isTeam }];
    const [side] = await this.calling.sidesOf(both, actor);
    if (side === undefined) return NOT_YOURS;

    if (call.fixtures.has(answer))
      return refuse('already-proposed', 'That answer has led to a friendly already.');
    if (!calling.isTeam && boards !== 1) return refuse('bad-boards', 'One person plays one board.');
    if (boards < 1 || boards > MOST_BOARDS)
      return refuse('bad-boards', `A friendly has 1 to ${MOST_BOARDS} boards.`);
    const terms = checkTerms(termsFor(hands));
    if (!terms.ok) return terms;
    transaction.append(callStream, caller, [{ type: 'AnswerTakenUp', answer, fixture }]);
    const parties = side === 0 ? both : both.toReversed();
    // Team-mates play in their team's name.
    const teams = isTeam ? parties.filter((party) => party.isTeam).map(({ id }) => id) : [call.team];
    const club = await closestClub(transaction, teams);
    return accept({ type: 'FriendlyProposed', by: actor.id, parties, boards, hands, club });
  }

  /** Creates the game of each board that these events fill. */
  private async setBoards(
    transaction: Transaction,
    id: string,
    before: FriendlyFixture,
    events: readonly FriendlyEvent[],
  ): Promise<Refused | null> {
    const after = events.reduce(friendlyStream.evolve, before);
    for (const [index, players] of after?.boards.entries() ?? []) {
      if (!isFull(players) || players === before.boards[index]) continue;
      const refused = await this.games.create(transaction, friendlyGameId(id, index + 1), {
        ...termsFor(before.hands),
        seats: players.map((player, side) => ({ player, side })),
        club: before.club,
        creator: null,
        board: null,
        sample: false,
      });
      if (refused) return refused;
    }
    return null;
  }
}
