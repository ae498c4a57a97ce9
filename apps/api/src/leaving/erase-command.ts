import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import { isNameOnly } from '@spellkeeper/game';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { withdrawClaimCode } from '../claims/claim-codes';
import { claimStream } from '../claims/claim-stream';
import { NamedPlayers } from '../claims/named-players';
import { teamStream } from '../clubs/team';
import { rolesInTeamOf } from '../clubs/team-command';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import type { Actor, LocalRole } from '../policy/actor';
import { departureStream, type PersonLeft } from './departure-stream';
import { Departures } from './departures';
import { giveUpPlaces } from './give-up-places';
import { Ties } from './ties';

/** Its id is the sender's own, a name's, or an entrant's team's. */
export class EraseCommand extends LedgerCommand<{
  readonly type: 'EraseAccount' | 'EraseName' | 'EraseEntrant';
}> {}

const NOT_A_NAME = refuse(
  'not-name-only',
  'That is for a name that nobody has claimed. Someone with an account erases it themselves.',
);
const NOT_AN_ENTRANT = refuse(
  'not-unjoined-entrant',
  'That is for someone who was listed in an event for individuals and never joined. Erase the player instead.',
);

/** Records that someone has left. What the ledger does not hold is then the `Eraser`'s to remove. */
@CommandHandler(EraseCommand)
export class EraseCommandHandler implements ICommandHandler<EraseCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly named: NamedPlayers,
    private readonly ties: Ties,
    private readonly departures: Departures,
  ) {}

  execute(command: EraseCommand): Promise<Outcome> {
    return this.gate.run(command, departureStream, {
      roles: (_, actor, transaction) => this.roles(command, actor, transaction),
      decide: (left, actor, transaction) => (left ? accept() : this.decide(command, actor, transaction)),
    });
  }

  private async roles(
    { id, body }: EraseCommand,
    actor: Actor,
    transaction: Transaction,
  ): Promise<LocalRole[]> {
    switch (body.type) {
      case 'EraseAccount':
        return actor.id === id ? ['player'] : [];
      case 'EraseName':
        return this.named.rolesFor(id, actor);
      case 'EraseEntrant':
        return rolesInTeamOf(await transaction.read(teamStream, id), actor, transaction);
    }
  }

  private async decide(
    { id, body: { type } }: EraseCommand,
    actor: Actor,
    transaction: Transaction,
  ): Promise<Decision<PersonLeft>> {
    const otherIds = type === 'EraseAccount' ? actor.playerIds.filter((other) => other !== id) : [];
    const ties = await this.ties.of([id, ...otherIds]);
    if (type === 'EraseEntrant' && !ties.teamsOfOne.some((team) => team.id === id)) return NOT_AN_ENTRANT;
    const refused =
      (type === 'EraseName' && (await this.closeName(transaction, id))) ||
      (await giveUpPlaces(transaction, id, ties));
    if (refused) return refused;
    return accept({
      type: 'PersonLeft',
      number: (await this.departures.count()) + 1,
      guestIds: otherIds.filter((other) => !isNameOnly(other)),
      claimedIds: otherIds.filter(isNameOnly),
    });
  }

  /** In the name's own stream, so that it cannot be claimed at the same moment. */
  private async closeName(transaction: Transaction, id: string): Promise<Refused | null> {
    if (!(await this.named.find(id)) || (await transaction.read(claimStream, id))) return NOT_A_NAME;
    withdrawClaimCode(transaction, id);
    transaction.append(claimStream, id, [{ type: 'NameErased' }]);
    return null;
  }
}
