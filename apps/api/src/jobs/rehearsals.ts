import { Injectable } from '@nestjs/common';
import type { Refused } from '@spellkeeper/decider';
import { Ledger, type Outcome, type Receipt, type Rehearsal } from '@spellkeeper/ledger';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { JobQueue } from './job-queue';

/** The receipt that the command would get, and the ledger as it would stand once everything had followed. */
export interface Rehearsed extends Receipt {
  readonly rehearsal: Rehearsal;
}

/** Previews: the real command, policy and jobs, against a ledger that stores nothing. */
@Injectable()
export class Rehearsals {
  constructor(
    private readonly ledger: Ledger,
    private readonly jobs: JobQueue,
  ) {}

  async of(actor: Actor | null, send: (sending: Sending) => Promise<Outcome>): Promise<Rehearsed | Refused> {
    const rehearsal = this.ledger.rehearse();
    const outcome = await send({ actor, commandId: 'preview', rehearsal });
    if (!outcome.ok) return outcome;
    await this.jobs.rehearse(rehearsal);
    return { ...outcome, rehearsal };
  }
}
