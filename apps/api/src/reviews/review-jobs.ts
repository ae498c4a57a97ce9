import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { FoldedGame } from '../games/games';
import { JobQueue } from '../jobs/job-queue';
import { JobStore } from '../jobs/job-store';
import { Settings } from '../server/settings';
import { Backlog } from './backlog';
import { BACKLOG_DELAY_MS, CLEAR_BACKLOG, REVIEW_GAME } from './review-work';
import { Reviews } from './reviews';

/** The backlog takes one place in the queue and the least urgent thread, so a review that is wanted never waits for it. */
@Injectable()
export class ReviewJobs implements OnModuleInit {
  private clearing = false;

  constructor(
    private readonly jobs: JobQueue,
    private readonly store: JobStore,
    private readonly settings: Settings,
    private readonly reviews: Reviews,
    private readonly backlog: Backlog,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REVIEW_GAME, ({ game }, _, signal) =>
      this.reviews.work(game, { lane: 'request', signal }),
    );
    this.jobs.handle(CLEAR_BACKLOG, (_, __, signal) => this.clearBacklog(signal));
  }

  /** For someone who is waiting. Asking again adds nothing. */
  hurry({ id, version }: FoldedGame): Promise<void> {
    return this.store.add([
      { id: `review-${id}-${version}`, type: REVIEW_GAME, data: { game: id }, at: null },
    ]);
  }

  private async clearBacklog(signal: AbortSignal): Promise<void> {
    if (this.clearing || this.settings.mode !== 'serve')
      return this.jobs.setAlarm(CLEAR_BACKLOG, null, Date.now() + BACKLOG_DELAY_MS);
    this.clearing = true;
    try {
      await this.backlog.clear({ lane: 'backlog', signal });
    } finally {
      this.clearing = false;
    }
  }
}
