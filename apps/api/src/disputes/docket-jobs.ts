import { Injectable, type OnModuleInit } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { on, type Jobs, type Occasion, type Process } from '@spellkeeper/ledger';
import { JobQueue, type Work } from '../jobs/job-queue';
import { fixtureStream } from '../leagues/streams';
import type { Sending } from '../ledger/ledger-command';
import { outageStream } from '../outages/outage-stream';
import { DocketCommand } from './commands/docket-command';
import { docketStream } from './docket-stream';
import { Dockets } from './dockets';

const TELL_DOCKET: Work<string> = { name: 'tell-docket', queue: 'sequels', bundled: true };
const PASS_DEADLINE: Work<string> = { name: 'pass-dispute-deadline', queue: 'clocks' };
const MOVE_DEADLINES: Work<null> = { name: 'move-dispute-deadlines', queue: 'clocks' };

function tell(_: unknown, jobs: Jobs, { id }: Occasion): void {
  jobs.add(TELL_DOCKET, id);
}

function awaitDeadline({ deadline }: { deadline: number }, jobs: Jobs, { id }: Occasion): void {
  jobs.add(PASS_DEADLINE, id, deadline);
}

const docketsProcess: Process = {
  name: 'dockets',
  reactions: [
    on(fixtureStream, { FixtureDecided: tell, FixtureReopened: tell, FixtureCancelled: tell }),
    on(docketStream, {
      DisputeRaised: awaitDeadline,
      DisputeEscalated: awaitDeadline,
      DisputeReopened: awaitDeadline,
      RulingAppealed: awaitDeadline,
      DisputeWindowOpened: awaitDeadline,
      TimeGivenBack: awaitDeadline,
    }),
    on(outageStream, { ServersWereDown: (_, jobs) => jobs.add(MOVE_DEADLINES, null) }),
  ],
};

/** Opens and closes the time to dispute a result, and sends up a dispute that nobody has ruled on. */
@Injectable()
export class DocketJobs implements OnModuleInit {
  constructor(
    private readonly jobs: JobQueue,
    private readonly commands: CommandBus,
    private readonly dockets: Dockets,
  ) {}

  onModuleInit(): void {
    this.jobs.follow(docketsProcess);
    for (const work of [TELL_DOCKET, PASS_DEADLINE])
      this.jobs.handle(work, (id, sending) => this.advance(id, sending));
    this.jobs.handle(MOVE_DEADLINES, (_, sending) => this.moveDeadlines(sending));
  }

  private async advance(id: string, sending: Sending): Promise<void> {
    const outcome = await this.commands.execute(new DocketCommand(sending, id, { type: 'AdvanceDocket' }));
    // A season that goes back to set-up forgets its fixtures.
    if (!outcome.ok && outcome.refusal.code !== 'no-such-docket') throw new Error(outcome.refusal.message);
  }

  /** A deadline would move when its job ran; this is so that people see the time come back. */
  private async moveDeadlines(sending: Sending): Promise<void> {
    for (const { id } of await this.dockets.rows({
      OR: [{ provisional: true }, { open: { isEmpty: false } }],
    })) {
      await this.advance(id, { ...sending, commandId: `${sending.commandId}-${id}` });
    }
  }
}
