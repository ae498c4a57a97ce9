import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse } from '@spellkeeper/decider';
import type { Outcome } from '@spellkeeper/ledger';
import { teamStream } from '../clubs/team';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { Privacy } from '../privacy/privacy';
import { answerCall, callStream, makeCall } from './call';
import { Calling } from './calling';
import { rolesInCalling } from './roles';

export class CallCommand extends LedgerCommand<
  { readonly type: 'MakeCall'; readonly team: string | null } | { readonly type: 'AnswerCall' }
> {}

@CommandHandler(CallCommand)
export class CallCommandHandler implements ICommandHandler<CallCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly calling: Calling,
    private readonly privacy: Privacy,
  ) {}

  execute(command: CallCommand): Promise<Outcome> {
    const { id: caller, body } = command;
    return this.gate.run(command, callStream, {
      roles: async (call, actor, transaction) =>
        call?.team ? rolesInCalling(await transaction.read(teamStream, call.team), actor) : [],
      decide: async (call, actor, transaction) => {
        if (body.type === 'AnswerCall') return answerCall(call, caller, actor.id, transaction.now);
        const { team } = body;
        let aloud = false;
        if (team !== null) {
          if (rolesInCalling(await transaction.read(teamStream, team), actor).length === 0)
            return refuse(
              'not-your-team',
              'You can call only with the CallCode of a team that you play for.',
            );
          const choices = await this.calling.choicesOf(team);
          if (!choices)
            return refuse('no-callcode', 'That team has no CallCode yet. Its captain can set one.');
          aloud = choices.found && (await this.privacy.lists(null, 'team', team));
        }
        return makeCall(
          call,
          { team, aloud, teams: await this.calling.withinEarshotOf(actor) },
          transaction.now,
        );
      },
    });
  }
}
