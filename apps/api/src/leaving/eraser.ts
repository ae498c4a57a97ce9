import { Injectable, type OnModuleInit } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, type Prisma } from '@spellkeeper/database';
import type { GameSummary } from '@spellkeeper/game';
import { Ledger, on, type Process } from '@spellkeeper/ledger';
import { Names } from '../accounts/names';
import { renewalId } from '../feeds/feed-keys';
import { GameCommand } from '../games/game-command';
import { summaryIn } from '../games/games.projection';
import { JobQueue, type Work } from '../jobs/job-queue';
import { departureStream, standInName } from './departure-stream';
import { Departures } from './departures';
import { Mentions, NO_REWORDING, type Rewording } from './mentions';
import { Ties } from './ties';

const ERASE: Work<string> = { name: 'erase', queue: 'sequels' };

/** By then any request that was under way has ended, and so has any count of wrong passwords. */
const SECOND_SWEEP_MS = 15 * 60_000;
const LONGEST_ERASURE_MS = 60_000;

const leavingProcess: Process = {
  name: 'leaving',
  reactions: [
    on(departureStream, {
      PersonLeft(_, jobs, { id, stored }) {
        jobs.add(ERASE, id);
        jobs.add(ERASE, id, stored.at + SECOND_SWEEP_MS);
      },
    }),
  ],
};

/** Removes what is kept outside the ledger about someone who has left. Doing so again is harmless. */
@Injectable()
export class Eraser implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly jobs: JobQueue,
    private readonly commands: CommandBus,
    private readonly names: Names,
    private readonly departures: Departures,
    private readonly ties: Ties,
    private readonly mentions: Mentions,
  ) {}

  onModuleInit(): void {
    this.jobs.follow(leavingProcess);
    this.jobs.handle(ERASE, (id) => this.erase(id));
  }

  async erase(id: string): Promise<void> {
    const { state: left } = await this.ledger.read(departureStream, id);
    if (!left) throw new Error(`${id} has not left.`);
    const ids = [id, ...left.guestIds, ...left.claimedIds];
    const standIn = standInName(left);
    const { prisma } = this.database;
    // Records must be able to find their guest ids there before the account goes.
    await this.departures.caughtUp();
    await this.quitGames(id, ids);

    const user = await prisma.user.findUnique({ where: { playerId: id } });
    const name = await this.names.load(id);
    const knownAs = user ? [name, user.email] : [name];
    const isDone = !user && name === standIn;
    const rewording = isDone ? NO_REWORDING : await this.mentions.of({ ids, knownAs, standIn });
    await prisma.$transaction(
      async (tables) => {
        await tables.name.updateMany({ where: { id: { in: ids } }, data: { value: standIn } });
        await reword(tables, rewording);
        await deleteOwn(tables, ids);
        // Its password, sessions, links and tokens go with it.
        await tables.user.deleteMany({ where: { playerId: id } });
      },
      { timeout: LONGEST_ERASURE_MS },
    );
  }

  /** With no clock, an opponent would wait for ever. A refusal means that the game is an official's to settle, or is over. */
  private async quitGames(person: string, ids: readonly string[]): Promise<void> {
    for (const row of await this.ties.games(ids, ['waiting', 'playing'])) {
      const game = summaryIn(row);
      if (game.table) continue;
      for (const seated of ids.filter((id) => row.players.includes(id))) {
        const type = wayOut(game, seated);
        const actor = { id: person, playerIds: [seated], roles: [] };
        const commandId = [type, row.id, seated].join('.');
        await this.commands.execute(new GameCommand({ actor, commandId }, row.id, { type }));
      }
    }
  }
}

function wayOut({ status, creator }: GameSummary, player: string): 'Resign' | 'CancelGame' | 'LeaveGame' {
  if (status === 'playing') return 'Resign';
  return creator === player ? 'CancelGame' : 'LeaveGame';
}

async function reword(
  tables: Prisma.TransactionClient,
  { names, addresses, prose }: Rewording,
): Promise<void> {
  for (const { id, value } of names) await tables.name.updateMany({ where: { id }, data: { value } });
  await tables.name.deleteMany({ where: { id: { in: [...addresses] } } });
  // With its salt, the hash in the ledger would confirm a guess at the name.
  for (const { hash, text } of prose)
    await tables.prose.updateMany({ where: { hash }, data: { text, salt: '' } });
}

async function deleteOwn(tables: Prisma.TransactionClient, ids: string[]): Promise<void> {
  await tables.prose.deleteMany({ where: { author: { in: ids } } });
  await tables.notice.deleteMany({ where: { player: { in: ids } } });
  await tables.noticeChoice.deleteMany({ where: { player: { in: ids } } });
  await tables.secret.deleteMany({ where: { id: { in: ids.map(renewalId) } } });
  // These are filed under a digest that may cover an e-mail address, so theirs cannot be picked out.
  await tables.attempt.deleteMany({ where: { until: { lte: Date.now() } } });
}
