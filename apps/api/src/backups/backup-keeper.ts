import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database, StartupError, type KeptBackup, type KeptBackups } from '@spellkeeper/database';
import { Pump } from '@spellkeeper/ledger';
import { log, report } from '../server/log';
import { Settings } from '../server/settings';

const LOOK_EVERY_MS = 1_000;
/** The first look is no sooner, so that a start has the database to itself. */
const DAILY_LOOK_MS = 60_000;
const RETRY_MS = 60 * 60_000;

/** Takes the embedded database's backups while it is served, one at a time. They are no job, as they belong to this process's folder. */
@Injectable()
export class BackupKeeper implements OnApplicationBootstrap, OnModuleDestroy {
  /** Why the latest attempt failed, if it did. */
  failure: string | null = null;
  private wanted: KeptBackup['kind'] | null = null;
  private nextDailyLook = Date.now() + DAILY_LOOK_MS;
  private pump: Pump | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  get underWay(): boolean {
    return this.wanted !== null;
  }

  /** Adds nothing to one that is under way. */
  takeOne(): void {
    this.wanted ??= 'manual';
  }

  onApplicationBootstrap(): void {
    const { backups } = this.database;
    if (!backups || this.settings.mode !== 'serve') return;
    this.pump = new Pump(() => this.look(backups), LOOK_EVERY_MS, report);
    this.pump.wake();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.pump?.stop();
  }

  private async look(backups: KeptBackups): Promise<void> {
    this.pump?.wake();
    const { signal } = this.stopping;
    await backups.answerRequests(signal);
    try {
      if (await this.isDailyDue(backups)) this.wanted ??= 'daily';
      if (!this.wanted) return;
      await backups.take(this.wanted, signal);
      this.failure = null;
    } catch (error) {
      if (signal.aborted) return;
      log.error({ err: error }, 'A backup could not be taken.');
      this.failure = error instanceof StartupError ? error.message : 'The server’s log says why.';
      this.nextDailyLook = Date.now() + RETRY_MS;
    }
    this.wanted = null;
  }

  private async isDailyDue(backups: KeptBackups): Promise<boolean> {
    const waitMs = this.nextDailyLook - Date.now();
    // A longer wait means that the clock has been put back.
    if (waitMs > 0 && waitMs <= RETRY_MS) return false;
    this.nextDailyLook = Date.now() + DAILY_LOOK_MS;
    return backups.isDailyDue();
  }
}
