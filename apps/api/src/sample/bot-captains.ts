import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { inRosterOrder, SIDES } from '@spellkeeper/competition';
import { Ledger, on, type Process } from '@spellkeeper/ledger';
import { BotPace } from '../games/bot-pace';
import { JobQueue, type Work } from '../jobs/job-queue';
import { FixtureCommand } from '../leagues/commands/fixture-command';
import { readSurroundings, type Reader } from '../leagues/commands/surroundings';
import { isInSample } from '../leagues/ids';
import { LeagueJobs } from '../leagues/jobs/league-jobs';
import { fixtureStream } from '../leagues/streams';
import type { Sending } from '../ledger/ledger-command';
import { botActor, isBot } from '../policy/actor';

interface Call {
  readonly fixture: string;
  readonly call: number;
}

const HAND_IN_FOR_BOTS: Work<Call> = { name: 'hand-in-for-bots', queue: 'bots' };

const botCaptainsProcess: Process = {
  name: 'bot-captains',
  reactions: [
    on(fixtureStream, {
      LineUpsCalled({ call }, jobs, { id: fixture }) {
        if (isInSample(fixture)) jobs.add(HAND_IN_FOR_BOTS, { fixture, call });
      },
    }),
  ],
};

// As long as a few moves, so that a watcher sees one round end before the next begins.
const PAUSES = 5;

/** Hands in the line-ups of teams whose captains are bots. */
@Injectable()
export class BotCaptains implements OnModuleInit {
  private readonly reader: Reader = { read: async (type, id) => (await this.ledger.read(type, id)).state };

  constructor(
    private readonly ledger: Ledger,
    private readonly queue: JobQueue,
    private readonly leagueJobs: LeagueJobs,
    private readonly pace: BotPace,
  ) {}

  onModuleInit(): void {
    this.queue.follow(botCaptainsProcess);
    this.queue.handle(HAND_IN_FOR_BOTS, (call, sending, signal) => this.handIn(call, sending, signal));
  }

  private async handIn({ fixture, call }: Call, { commandId }: Sending, signal: AbortSignal): Promise<void> {
    const around = await readSurroundings(this.reader, fixture);
    const asked = (await this.reader.read(fixtureStream, fixture))?.calls[call];
    if (!around?.brief || !asked || asked.closed) return;
    for (const side of SIDES) {
      const { captain } = around.teams[side];
      if (captain === null || !isBot(captain)) continue;
      await sleep(PAUSES * this.pace.pauseMs({ fixture }), null, { signal });
      const lineUp = inRosterOrder(asked, around.brief.squads[side]);
      const sending = { actor: botActor(captain), commandId };
      await this.leagueJobs.send(
        new FixtureCommand(sending, fixture, { type: 'HandInLineUp', call, side, lineUp }),
      );
    }
  }
}
