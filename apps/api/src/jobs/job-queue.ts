import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import {
  Ledger,
  Processes,
  Pump,
  type Job,
  type JobType,
  type Lag,
  type Process,
  type Rehearsal,
} from '@spellkeeper/ledger';
import type { Worker } from 'bullmq';
import type { Sending } from '../ledger/ledger-command';
import { Heartbeat } from '../outages/heartbeat';
import { SYSTEM } from '../policy/actor';
import { log, report } from '../server/log';
import { Settings } from '../server/settings';
import { Alarms } from './alarms';
import { BUNDLE, bundled, type Bundle } from './bundles';
import { JobFailures } from './job-failures';
import { JobStore, type QueuedJob } from './job-store';
import { QUEUE_NAMES, type QueueName } from './queues';

export interface Work<Data> extends JobType<Data> {
  readonly queue: QueueName;
  /** Previews do this work too. Its handler may then do nothing but send commands, with the `sending` that it is given. */
  readonly previewed?: true;
}

/** `sending` is the system's, with the job's id as its command id. `signal` says that the process is stopping. */
export type JobHandler<Data> = (data: Data, sending: Sending, signal: AbortSignal) => Promise<unknown>;

const CHECK_MS = 2_000;
// A job that waits for its moment looks again this often, since the clock may be put right meanwhile.
const LONGEST_SLEEP_MS = 5_000;

/** Runs the processes, and the jobs that they add. A process that only serves the site runs neither. */
@Injectable()
export class JobQueue implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly processes: Processes;
  private readonly handlers = new Map<string, JobHandler<never>>();
  private readonly previewed = new Set<string>();
  private readonly workers: Worker[] = [];
  private readonly stopping = new AbortController();
  private readonly checks = new Pump(() => this.check(), CHECK_MS, report);
  private checkedAt = 0;
  private filling = 0;

  constructor(
    private readonly store: JobStore,
    private readonly failed: JobFailures,
    private readonly heartbeat: Heartbeat,
    private readonly settings: Settings,
    private readonly ledger: Ledger,
  ) {
    this.processes = new Processes(ledger, report);
    setMaxListeners(0, this.stopping.signal);
  }

  /** Call this and `handle` from `onModuleInit`. */
  follow(process: Process): void {
    this.processes.add(process);
  }

  handle<Data>(work: Work<Data>, handler: JobHandler<Data>): void {
    this.handlers.set(work.name, handler);
    if (work.previewed) this.previewed.add(work.name);
  }

  /** Does, in a rehearsal, the previewed jobs that its events call for at once, and those that they call for in turn. */
  async rehearse(rehearsal: Rehearsal): Promise<void> {
    // The list grows as the jobs add to it.
    for (const stored of rehearsal.events) {
      for (const { id, type, data, at } of this.processes.causedBy(stored)) {
        if (at !== null || !this.previewed.has(type.name)) continue;
        await this.perform(type.name, data, { actor: SYSTEM, commandId: id, rehearsal });
      }
    }
  }

  /** For an alarm's handler, when its deadline has moved on. */
  setAlarm<Data>(type: Work<Data>, data: Data, at: number): Promise<void> {
    return this.store.add(new Alarms().needed([{ id: type.name, type, data, at }], Date.now()));
  }

  /** Adds every job that the ledger calls for again, as happens by itself when the queue has been lost. */
  async recreateJobs(): Promise<void> {
    const fillings = await this.store.fillings();
    this.fill(await fillings.replace(await fillings.recorded()));
    await this.processes.caughtUp();
  }

  failures(): string[] {
    return this.processes.failures();
  }

  async lags(): Promise<Lag[]> {
    return this.processes.lags(await (await this.store.fillings()).recorded());
  }

  async onApplicationBootstrap(): Promise<void> {
    const { mode, role } = this.settings;
    if (mode === 'inspect') return;
    const fillings = await this.store.fillings();
    if (role === 'site') return;
    this.fill(await fillings.ensure());
    this.checkedAt = Date.now();
    await this.store.shortenWaits({ abandoned: this.ledger.database.exclusive });
    this.checks.wake();
    for (const name of QUEUE_NAMES) {
      if (name !== 'clocks' || mode === 'serve')
        this.workers.push(await this.store.worker(name, (job) => this.run(job)));
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.checks.stop(), this.processes.close()]);
    await Promise.all(this.workers.map((worker) => worker.close()));
  }

  private async check(): Promise<void> {
    this.checks.wake();
    const now = Date.now();
    if (now < this.checkedAt) await this.store.shortenWaits();
    this.checkedAt = now;
    // The embedded database's queue can be lost only while this process is stopped.
    if (!this.ledger.database.exclusive) await this.checkForLoss();
    await this.failed.sweep();
  }

  private async checkForLoss(): Promise<void> {
    const filling = await (await this.store.fillings()).ensure();
    if (filling <= this.filling) return;
    log.warn('The queue has lost its jobs, so they are being added again from the ledger.');
    this.fill(filling);
  }

  private fill(id: number): void {
    const alarms = new Alarms();
    const enqueue = async (jobs: readonly Job[]): Promise<void> => {
      const needed = alarms.needed(jobs, Date.now());
      await this.store.add(bundled(needed));
      alarms.remember(needed);
    };
    this.filling = id;
    this.processes.fill({ id, enqueue });
  }

  private perform(name: string, data: unknown, sending: Sending): Promise<unknown> {
    const handler = this.handlers.get(name);
    if (!handler) throw new Error(`This release has no job called ${name}.`);
    // A job carries the data of the work that it is named for.
    return handler(data as never, sending, this.stopping.signal);
  }

  /** One that fails goes back to the queue by itself, where it holds up no other. */
  private async runBundle(queue: string, { name, jobs }: Bundle): Promise<void> {
    const outcomes = await Promise.allSettled(
      jobs.map(async ({ id, data }) => this.perform(name, data, { actor: SYSTEM, commandId: id })),
    );
    const failed = jobs.filter((_, place) => outcomes[place]?.status === 'rejected');
    await this.store.add(failed.map((job) => ({ ...job, type: { name, queue }, at: null })));
  }

  private async run(job: QueuedJob): Promise<void> {
    const { id, name, queueName, attemptsMade } = job;
    const { data, at } = job.data;
    const { signal } = this.stopping;
    if (!id) throw new Error(`A job called ${name} has no id.`);
    try {
      // The queue's clock may be a little ahead of ours, and a handler must find its moment past.
      while (at !== null && Date.now() <= at)
        await sleep(Math.min(at - Date.now() + 1, LONGEST_SLEEP_MS), null, { signal });
      if (queueName === 'clocks') await this.heartbeat.siteIsUp(at ?? 0, signal);
      if (name === BUNDLE) await this.runBundle(queueName, data as Bundle);
      else await this.perform(name, data, { actor: SYSTEM, commandId: id });
    } catch (error) {
      if (signal.aborted) throw error;
      log.error({ err: error, job: id }, 'A job failed, and will be tried again.');
      await this.failed.note(id, job, error).catch(report);
      throw error;
    }
    if (attemptsMade > 0) await this.failed.forget(id);
  }
}
