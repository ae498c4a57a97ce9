import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, RESTORED } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { RenewSeed } from '../games/renew-seed';
import { INSTALLATION } from '../jobs/queue-backend';
import { SYSTEM } from '../policy/actor';

const GAMES_AT_A_TIME = 200;

/** What restored data needs before any job runs or anyone plays. It can be done again, or by several processes at once. */
@Injectable()
export class Restoration {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly commands: CommandBus,
  ) {}

  /** `head` is the position of the backup's last event. */
  async finish(head: number): Promise<void> {
    await this.projections.fill();
    await this.renewSeeds(head);
    await this.database.prisma.$transaction(async ({ checkpoint, secret }) => {
      const { count } = await checkpoint.deleteMany({ where: { id: RESTORED } });
      // Redis may still hold the original's jobs, and the original may still be running.
      if (count > 0) await secret.deleteMany({ where: { id: INSTALLATION } });
    });
  }

  /** A game that had not ended at the backup may have ended since, and revealed its seed. */
  private async renewSeeds(head: number): Promise<void> {
    const games = await this.database.prisma.game.findMany({
      where: { status: { in: ['waiting', 'playing'] }, position: { lte: head } },
      select: { id: true },
    });
    while (games.length > 0)
      await Promise.all(games.splice(0, GAMES_AT_A_TIME).map(({ id }) => this.renewSeed(id, head)));
  }

  private async renewSeed(game: string, head: number): Promise<void> {
    const sending = { actor: SYSTEM, commandId: `restored-${head}-${game}` };
    const outcome = await this.commands.execute(new RenewSeed(sending, game, { type: 'RenewSeed' }));
    if (!outcome.ok) throw new Error(`The game ${game} was refused a new seed. ${outcome.refusal.message}`);
  }
}
