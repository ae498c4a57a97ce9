import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Projections } from '@spellkeeper/ledger';
import { JobQueue, type Work } from '../jobs/job-queue';
import { JobStore } from '../jobs/job-store';

const REBUILD: Work<null> = { name: 'rebuild-read-models', queue: 'upkeep' };

/** Rebuilds the read models in a worker, while the site goes on. The job has one id, so there is one at a time. */
@Injectable()
export class Rebuilds implements OnModuleInit {
  constructor(
    private readonly jobs: JobQueue,
    private readonly store: JobStore,
    private readonly projections: Projections,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REBUILD, (_, __, signal) => this.projections.rebuild(() => signal.throwIfAborted()));
  }

  begin(): Promise<void> {
    return this.store.add([{ id: REBUILD.name, type: REBUILD, data: null, at: null }]);
  }

  /** From 0 to 1, or null if none is under way. */
  async progress(): Promise<number | null> {
    return (await this.store.find(REBUILD.queue, REBUILD.name)) ? this.projections.rebuildProgress() : null;
  }
}
