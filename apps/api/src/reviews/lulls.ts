import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Ledger } from '@spellkeeper/ledger';

const QUIET_AFTER_MS = 1_000;
const REST_FOR_EACH_MS = 9;
const LONGEST_REST_MS = 5_000;

/** Keeps the backlog to a tenth of the time while games are being played. */
@Injectable()
export class Lulls {
  /** How many searches have been finished. */
  searches = 0;
  private seenPosition = 0;
  private seenAt = 0;

  constructor(private readonly ledger: Ledger) {}

  async sparingly<Result>(search: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const began = performance.now();
    const result = await search();
    this.searches++;
    const restMs = Math.min(LONGEST_REST_MS, (performance.now() - began) * REST_FOR_EACH_MS);
    if (!this.isQuiet()) await sleep(restMs, null, { signal });
    return result;
  }

  private isQuiet(): boolean {
    const { position } = this.ledger.feed;
    if (position !== this.seenPosition) [this.seenPosition, this.seenAt] = [position, performance.now()];
    return performance.now() - this.seenAt > QUIET_AFTER_MS;
  }
}
