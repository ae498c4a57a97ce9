import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { decideGame, seatOf, type Game, type GameCommand } from '@spellkeeper/game';
import type { Outcome } from '@spellkeeper/ledger';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import type { Actor, LocalRole } from '../../policy/actor';
import { GameContexts } from '../game-contexts';
import { isScorer } from '../game-roles';
import { gameStream, NO_SUCH_GAME } from '../game-stream';
import { readEntry } from './read-entry';
import { TableCodes } from './table-codes';
import { TableRoles } from './table-roles';

export type TableRequest =
  | { readonly type: 'SendToTable' }
  | { readonly type: 'TakeScoring'; readonly code: string | null }
  | { readonly type: 'ScoreAtTable'; readonly step: number; readonly entry: unknown }
  | { readonly type: 'ConfirmSheet'; readonly step: number };

export class TableCommand extends LedgerCommand<TableRequest> {}

@CommandHandler(TableCommand)
export class TableCommandHandler implements ICommandHandler<TableCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly roles: TableRoles,
    private readonly codes: TableCodes,
    private readonly contexts: GameContexts,
  ) {}

  execute(command: TableCommand): Promise<Outcome> {
    return this.gate.run(command, gameStream, {
      // With no game there is nothing to protect, and the sender should hear the real cause.
      roles: (game, actor) => (game ? this.rolesFor(command, game, actor) : ['player', 'scorer']),
      decide: async (game, actor, { now }) => {
        if (!game) return NO_SUCH_GAME;
        const asked = await this.hostCommand(command.body, game, actor);
        if (!asked.ok) return asked;
        return decideGame(game, asked.value, await this.contexts.of(game, now));
      },
    });
  }

  private async rolesFor(
    { id, body }: TableCommand,
    { summary }: Game,
    actor: Actor,
  ): Promise<readonly LocalRole[]> {
    // Every entry comes this way, and needs nothing read.
    if (body.type === 'ScoreAtTable') return isScorer(summary, actor) ? ['scorer'] : [];
    const hasCode =
      body.type === 'TakeScoring' && body.code && (await this.codes.fits({ id, summary }, body.code));
    return hasCode ? ['scorer'] : (await this.roles.of(summary, actor)).roles;
  }

  private async hostCommand(request: TableRequest, game: Game, actor: Actor): Promise<Checked<GameCommand>> {
    const { summary } = game;
    switch (request.type) {
      case 'TakeScoring': {
        // A player scores under the id of their seat, which tells the sheet whose side they are on.
        const seat = seatOf(summary, actor.playerIds);
        return valid({
          type: 'TakeScoring',
          scorer: (seat !== null && summary.seats[seat]?.player) || actor.id,
        });
      }
      case 'ScoreAtTable': {
        const entry = readEntry(game, request.entry);
        return entry.ok ? valid({ ...request, entry: entry.value }) : entry;
      }
      case 'SendToTable': {
        const { roles, side } = await this.roles.of(summary, actor);
        return valid({ type: 'SendToTable', side: roles.includes('organiser') ? null : side });
      }
      case 'ConfirmSheet': {
        const { side } = await this.roles.of(summary, actor);
        return side === null
          ? refuse('no-side', 'You have no side in this game.')
          : valid({ ...request, side });
      }
    }
  }
}
