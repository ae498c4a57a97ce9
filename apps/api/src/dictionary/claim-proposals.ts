import { Injectable, type OnModuleInit } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { HostEvent } from '@spellkeeper/game';
import { Ledger, on, type Jobs, type Occasion, type Process, type StreamType } from '@spellkeeper/ledger';
import type { WxyzaerdsEvent } from '@spellkeeper/wxyzaerds';
import { gameStream } from '../games/game-stream';
import { JobQueue, type Work } from '../jobs/job-queue';
import type { Sending } from '../ledger/ledger-command';
import { DictionaryCommand } from './dictionary-command';

const PROPOSE_CLAIMS: Work<{ readonly game: string }> = { name: 'propose-claims', queue: 'sequels' };

const wxyzaerdsGames: StreamType<unknown, HostEvent | WxyzaerdsEvent> = gameStream;

function lookAgain(_: unknown, jobs: Jobs, { id }: Occasion): void {
  jobs.add(PROPOSE_CLAIMS, { game: id });
}

const claimsProcess: Process = {
  name: 'claims',
  reactions: [
    on(wxyzaerdsGames, { ClaimAccepted: lookAgain, HandRescored: lookAgain, EntryUndone: lookAgain }),
  ],
};

/** Has a game's Dictionary look at its scoresheet, whenever a claim, a ruling or an undo may have changed the words. */
@Injectable()
export class ClaimProposals implements OnModuleInit {
  constructor(
    private readonly jobs: JobQueue,
    private readonly commands: CommandBus,
    private readonly ledger: Ledger,
  ) {}

  onModuleInit(): void {
    this.jobs.follow(claimsProcess);
    this.jobs.handle(PROPOSE_CLAIMS, ({ game }, sending) => this.propose(game, sending));
  }

  private async propose(game: string, sending: Sending): Promise<void> {
    const used = (await this.ledger.read(gameStream, game, 1)).state?.created.dictionary;
    if (!used) return;
    const outcome = await this.commands.execute(
      new DictionaryCommand(sending, used.id, { type: 'ProposeClaims', game }),
    );
    if (!outcome.ok) throw new Error(outcome.refusal.message);
  }
}
