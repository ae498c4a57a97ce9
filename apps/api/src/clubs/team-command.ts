import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { checkName } from '../accounts/check-name';
import { Names } from '../accounts/names';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import type { Actor, LocalRole } from '../policy/actor';
import { addPlayers } from './add-players';
import { clubStream } from './club';
import { foundTeam } from './founding';
import { Invitations, issueInvitations, revokeInvitations } from './invitations';
import { rolesInClub, rolesInTeam } from './roles';
import { teamStream, type TeamChange, type TeamEvent, type TeamState } from './team';

type TeamRequest =
  | { readonly type: 'RenameTeam'; readonly name: string }
  | { readonly type: 'JoinTeam'; readonly token: string }
  | { readonly type: 'LeaveTeam' }
  | { readonly type: 'RenewInvitations' | 'RevokeInvitations' }
  | { readonly type: 'RemovePlayer' | 'AppointCaptain'; readonly player: string }
  | { readonly type: 'ReorderRoster'; readonly roster: readonly string[] };

export type TeamCommandBody =
  | TeamRequest
  | { readonly type: 'AddPlayers'; readonly names: readonly string[] }
  | { readonly type: 'CreateTeam'; readonly club: string; readonly name: string };

export class TeamCommand extends LedgerCommand<TeamCommandBody> {}

const BAD_INVITATION = refuse(
  'bad-invitation',
  'That invitation is mistyped, or has expired or been withdrawn. Ask the captain for a new link.',
);

@CommandHandler(TeamCommand)
export class TeamCommandHandler implements ICommandHandler<TeamCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly invitations: Invitations,
    private readonly names: Names,
  ) {}

  execute(command: TeamCommand): Promise<Outcome> {
    const { id, body } = command;
    if (body.type === 'CreateTeam') {
      return this.gate.run(command, teamStream, {
        roles: async (_, actor, transaction) =>
          rolesInClub(await transaction.read(clubStream, body.club), actor),
        decide: (_, actor, transaction) =>
          foundTeam(transaction, body.club, { id, name: body.name, founder: actor.id }),
      });
    }
    return this.gate.run(command, teamStream, {
      roles: rolesInTeamOf,
      decide: async (team, actor, transaction): Promise<Decision<TeamEvent>> => {
        if (body.type === 'AddPlayers') return addPlayers(transaction, team, body.names, actor, this.names);
        const change = await this.changeFor(id, body, actor, transaction);
        if (!change.ok) return change;
        return changeTeam(transaction, id, team, change.value);
      },
    });
  }

  /** Settles what the rules never see: names and tokens. */
  private async changeFor(
    id: string,
    request: TeamRequest,
    actor: Actor,
    transaction: Transaction,
  ): Promise<Checked<TeamChange>> {
    switch (request.type) {
      case 'RenameTeam': {
        const name = checkName(request.name, 'team');
        if (!name.ok) return name;
        transaction.giveName(id, name.value);
        return valid({ type: request.type });
      }
      case 'JoinTeam': {
        const kind = await this.invitations.kindOf(id, request.token);
        return kind && kind !== 'organiser'
          ? valid({ type: request.type, player: actor.id, asCaptain: kind === 'captain' })
          : BAD_INVITATION;
      }
      case 'LeaveTeam':
        return valid({ type: request.type, player: actor.id });
      default:
        return valid(request);
    }
  }
}

/** Decides a change, and issues or revokes links as it calls for. The caller appends the events. */
export function changeTeam(
  transaction: Transaction,
  id: string,
  team: TeamState | null,
  change: TeamChange,
): Decision<TeamEvent> {
  const decision = teamStream.decide(team, change, undefined);
  const renewed = decision.ok && decision.events.some(({ type }) => type === 'InvitationsRenewed');
  if (renewed) issueInvitations(transaction, id);
  if (decision.ok && change.type === 'RevokeInvitations') revokeInvitations(transaction, id);
  return decision;
}

export async function rolesInTeamOf(
  team: TeamState | null,
  actor: Actor,
  transaction: Transaction,
): Promise<LocalRole[]> {
  return team ? rolesInTeam(team, await transaction.read(clubStream, team.club), actor) : [];
}
