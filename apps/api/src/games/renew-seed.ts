import { randomBytes } from 'node:crypto';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { commitTo, renewSeed } from '@spellkeeper/chance';
import { decideGame } from '@spellkeeper/game';
import type { Outcome } from '@spellkeeper/ledger';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { gameStream, NO_SUCH_GAME } from './game-stream';
import { Seeds } from './seeds';

export class RenewSeed extends LedgerCommand<{ readonly type: 'RenewSeed' }> {}

@CommandHandler(RenewSeed)
export class RenewSeedHandler implements ICommandHandler<RenewSeed> {
  constructor(
    private readonly gate: CommandGate,
    private readonly seeds: Seeds,
  ) {}

  execute(command: RenewSeed): Promise<Outcome> {
    return this.gate.run(command, gameStream, {
      roles: () => [],
      decide: async (game, _, transaction) => {
        if (!game) return NO_SUCH_GAME;
        const seed = await this.seeds.behind(game.summary.commitment);
        const renewed = renewSeed(seed, randomBytes(32).toString('hex'));
        this.seeds.keep(transaction, renewed);
        const context = { now: transaction.now, seed, wordLists: {}, outages: [] };
        return decideGame(game, { type: 'RenewSeed', commitment: commitTo(renewed) }, context);
      },
    });
  }
}
