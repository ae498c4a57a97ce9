import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '@spellkeeper/database';
import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { Outcome } from '@spellkeeper/ledger';
import { rolesInLeague } from '../../leagues/roles';
import { leagueStream } from '../../leagues/streams';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import { deputiesStream, type DeputyEvent } from '../deputies-stream';

const MOST_DEPUTIES = 10;

export interface DeputyRequest {
  readonly type: 'NameDeputy' | 'RemoveDeputy';
  readonly player: string;
}

export class DeputyCommand extends LedgerCommand<DeputyRequest> {}

@CommandHandler(DeputyCommand)
export class DeputyCommandHandler implements ICommandHandler<DeputyCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly database: Database,
  ) {}

  execute(command: DeputyCommand): Promise<Outcome> {
    const { type, player } = command.body;
    return this.gate.run(command, deputiesStream, {
      roles: async (_, actor, transaction) => {
        const league = await transaction.read(leagueStream, command.id);
        return league ? rolesInLeague(league, actor) : [];
      },
      decide: (deputies, actor) => {
        if (type === 'NameDeputy') return this.name(deputies, player, actor.id);
        return deputies.includes(player) ? accept({ type: 'DeputyRemoved', player }) : accept();
      },
    });
  }

  private async name(
    deputies: readonly string[],
    player: string,
    organiser: string,
  ): Promise<Decision<DeputyEvent>> {
    if (deputies.includes(player)) return accept();
    if (player === organiser) return refuse('own-deputy', 'You cannot be your own deputy.');
    if (deputies.length >= MOST_DEPUTIES) {
      return refuse('too-many-deputies', `A league can have at most ${MOST_DEPUTIES} deputies.`);
    }
    const where = { playerId: player, isAnonymous: false };
    const isMember = /^\w+$/.test(player) && (await this.database.prisma.user.count({ where })) > 0;
    if (!isMember) return refuse('no-such-member', 'A deputy must be someone with an account here.');
    return accept({ type: 'DeputyNamed', player });
  }
}
