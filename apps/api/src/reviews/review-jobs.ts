import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { FoldedGame } from '../games/games';
import { JobQueue } from '../jobs/job-queue';
import { JobStore } from '../jobs/job-store';
import { Settings } from '../server/settings';
import { Backlog } from './backlog';
import { BACKLOG_DELAY_MS, CLEAR_BACKLOG, REVIEW_GAME } from './review-work';
import { Reviews } from './reviews';

/** One may be a passing fault, which the next attempt gets over. */
const FAILURES_WORTH_TELLING = 2;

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
  async hurry({ id: game, version }: FoldedGame): Promise<{ isFailing: boolean }> {
    const id = `review-${game}-${version}`;
    const job = await this.store.find(REVIEW_GAME.queue, id);
    if (!job) await this.store.add([{ id, type: REVIEW_GAME, data: { game }, at: null }]);
    return { isFailing: (job?.attemptsMade ?? 0) >= FAILURES_WORTH_TELLING };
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
