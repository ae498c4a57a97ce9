import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Outcome } from '@spellkeeper/ledger';
import { checkName } from '../accounts/check-name';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { clubStream } from './club';
import type { PuzzleChange } from './club-puzzles';
import { foundClub } from './founding';
import { rolesInClub } from './roles';

export class ClubCommand extends LedgerCommand<
  { readonly type: 'CreateClub' | 'RenameClub'; readonly name: string } | PuzzleChange
> {}

@CommandHandler(ClubCommand)
export class ClubCommandHandler implements ICommandHandler<ClubCommand> {
  constructor(private readonly gate: CommandGate) {}

  execute(command: ClubCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, clubStream, {
      roles: (club, actor) => rolesInClub(club, actor),
      decide(club, actor, transaction) {
        if ('category' in body) return clubStream.decide(club, body, undefined);
        if (body.type === 'CreateClub')
          return foundClub(transaction, { id, name: body.name, founder: actor.id });
        const name = checkName(body.name, 'club');
        if (!name.ok) return name;
        transaction.giveName(id, name.value);
        return clubStream.decide(club, { type: body.type }, undefined);
      },
    });
  }
}
