import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 1_000;

/** Runs a task in the background when woken: one run at a time, with a rest between runs, until one succeeds. */
export class Pump {
  private wanted = false;
  private running: Promise<void> | null = null;
  private alarm: NodeJS.Timeout | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly task: () => Promise<void>,
    private readonly restMs: number,
    private readonly report: (error: unknown) => void,
  ) {}

  wake(): void {
    clearTimeout(this.alarm);
    this.alarm = undefined;
    this.wanted = true;
    // Not at once, or a task that wakes its own pump would start a second run.
    if (!this.stopping.signal.aborted) this.running ??= Promise.resolve().then(() => this.run());
  }

  /** For work that can wait, so that one run does all that comes meanwhile. */
  wakeWithin(ms: number): void {
    this.alarm ??= setTimeout(() => this.wake(), ms).unref();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    let lastFailure: string | null = null;
    while (this.wanted && !signal.aborted) {
      this.wanted = false;
      try {
        await this.task();
        lastFailure = null;
      } catch (error) {
        if (String(error) !== lastFailure) this.report(error);
        lastFailure = String(error);
        this.wanted = true;
      }
      await sleep(lastFailure ? RETRY_MS : this.restMs, undefined, { signal }).catch(() => undefined);
    }
    this.running = null;
  }
}
