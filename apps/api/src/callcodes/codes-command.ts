import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, refuse } from '@spellkeeper/decider';
import type { Outcome } from '@spellkeeper/ledger';
import { teamStream } from '../clubs/team';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { Secrets } from '../ledger/secrets';
import { checkCodes, codesStream, secretOf, takeCallCode, type Audience, type Codes } from './codes';
import { rolesInCalling } from './roles';

export class CodesCommand extends LedgerCommand<
  Codes & { readonly type: 'SetCallCodes'; readonly audience: Audience; readonly found: boolean }
> {}

@CommandHandler(CodesCommand)
export class CodesCommandHandler implements ICommandHandler<CodesCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly secrets: Secrets,
  ) {}

  execute(command: CodesCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, codesStream, {
      roles: async (_, actor, transaction) => rolesInCalling(await transaction.read(teamStream, id), actor),
      decide: async (_, __, transaction) => {
        const codes = checkCodes(body);
        if (!codes.ok) return codes;
        const { call, response } = codes.value;
        const [oldCall, oldResponse] = await Promise.all([
          this.secrets.load(secretOf(id, 'call')),
          this.secrets.load(secretOf(id, 'response')),
        ]);
        if (!(await takeCallCode(transaction, call, oldCall)))
          return refuse(
            'callcode-taken',
            'Another team already calls with that word. Invent a stranger one.',
          );
        transaction.keepSecret(secretOf(id, 'call'), call);
        transaction.keepSecret(secretOf(id, 'response'), response);
        const { audience, found } = body;
        return accept({ type: 'CodesSet', audience, found, newResponse: response !== oldResponse });
      },
    });
  }
}
