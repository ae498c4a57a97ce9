import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { checkName } from '../accounts/check-name';
import { Names } from '../accounts/names';
import { departureStream } from '../leaving/departure-stream';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { ClaimCodes, issueClaimCode, withdrawClaimCode } from './claim-codes';
import { claimStream, type ClaimEvent } from './claim-stream';
import { NamedPlayers } from './named-players';
import { Succession } from './succession';

export type ClaimRequest =
  | { readonly type: 'OfferName' }
  | { readonly type: 'WithdrawNameOffer' }
  | { readonly type: 'RenamePlayer'; readonly name: string }
  | { readonly type: 'ClaimName'; readonly code: string };

export class ClaimCommand extends LedgerCommand<ClaimRequest> {}

const BAD_CODE = refuse(
  'bad-claim-code',
  'That code is mistyped, or has expired or been withdrawn. Ask whoever sent it for a new one.',
);

@CommandHandler(ClaimCommand)
export class ClaimCommandHandler implements ICommandHandler<ClaimCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly named: NamedPlayers,
    private readonly codes: ClaimCodes,
    private readonly names: Names,
    private readonly succession: Succession,
  ) {}

  execute(command: ClaimCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, claimStream, {
      roles: (_, actor) => this.named.rolesFor(id, actor),
      decide: async (account, actor, transaction) => {
        if (account) return refuse('name-claimed', 'That name has been claimed already.');
        if (await transaction.read(departureStream, id))
          return refuse('name-erased', 'That name has been erased.');
        if (body.type === 'ClaimName') return this.claim(transaction, id, body.code, actor);
        if (!(await this.named.find(id)))
          return refuse('not-name-only', 'That is for a player who was added by name alone.');
        if (body.type === 'OfferName') {
          issueClaimCode(transaction, id);
          return accept({ type: 'NameOffered' });
        }
        if (body.type === 'WithdrawNameOffer') {
          withdrawClaimCode(transaction, id);
          return accept({ type: 'NameOfferWithdrawn' });
        }
        const name = checkName(body.name, 'player');
        if (!name.ok) return name;
        transaction.giveName(id, name.value);
        return accept({ type: 'PlayerRenamed' });
      },
    });
  }

  private async claim(
    transaction: Transaction,
    player: string,
    code: string,
    actor: Actor,
  ): Promise<Decision<ClaimEvent>> {
    if ((await this.codes.playerFor(code)) !== player) return BAD_CODE;
    transaction.giveName(player, await this.names.load(actor.id));
    const refused = await this.succession.handOver(transaction, player, actor);
    return refused ?? accept({ type: 'NameTaken', account: actor.id });
  }
}
