import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept } from '@spellkeeper/decider';
import type { Outage } from '@spellkeeper/game';
import type { Outcome } from '@spellkeeper/ledger';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { outageStream } from './outage-stream';

/** The time went from one heartbeat to the next with nothing between: forwards, or backwards if the clock was set back. */
export class RecordOutage extends LedgerCommand<{ readonly type: 'RecordOutage' } & Outage> {}

@CommandHandler(RecordOutage)
export class RecordOutageHandler implements ICommandHandler<RecordOutage> {
  constructor(private readonly gate: CommandGate) {}

  execute(command: RecordOutage): Promise<Outcome> {
    return this.gate.run(command, outageStream, {
      roles: () => [],
      decide(outages) {
        const { to } = command.body;
        if (to < command.body.from)
          return accept({ type: 'ServersClockWentBack', from: command.body.from, to });
        // Two instances that start together see the same gap, and it must be given back only once.
        const from = Math.max(command.body.from, outages.at(-1)?.to ?? 0);
        return from < to ? accept({ type: 'ServersWereDown', from, to }) : accept();
      },
    });
  }
}
