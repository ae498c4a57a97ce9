import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { JobFailures } from '../jobs/job-failures';
import { JobQueue } from '../jobs/job-queue';
import { JobStore } from '../jobs/job-store';
import { setting } from '../server/environment';
import { Traffic } from './traffic';

type Reading = readonly [value: number, labels?: Record<string, string>];

/** Figures for Prometheus. All but the request times are read when it asks, so they cost a move nothing. */
@Injectable()
export class Metrics implements OnModuleInit {
  private readonly registry = new Registry();

  constructor(
    private readonly ledger: Ledger,
    private readonly projections: Projections,
    private readonly jobs: JobQueue,
    private readonly store: JobStore,
    private readonly failures: JobFailures,
    private readonly traffic: Traffic,
  ) {}

  onModuleInit(): void {
    if (!setting('METRICS_TOKEN')) return;
    collectDefaultMetrics({ register: this.registry });
    this.timeRequests();
    this.gauge('events', 'Events in the ledger.', [], async () => [[await this.ledger.head()]]);
    this.gauge('waiting_commands', 'Commands that this process has yet to answer.', [], () => [
      [this.ledger.waiting],
    ]);
    this.gauge('open_requests', 'HTTP requests open in this process.', [], () => [[this.traffic.requests]]);
    this.gauge('open_sockets', 'WebSockets open in this process.', [], () => [[this.traffic.sockets]]);
    this.gauge('failing_jobs', 'Jobs that failed when last tried.', [], async () => [
      [await this.failures.count()],
    ]);
    this.gauge('projection_lag_seconds', 'How long the oldest unread event has waited.', ['name'], async () =>
      (await this.projections.lags()).map(({ name, seconds }) => [seconds, { name }]),
    );
    this.gauge(
      'process_lag_seconds',
      'How long the oldest event has waited for its jobs.',
      ['name'],
      async () => (await this.jobs.lags()).map(({ name, seconds }) => [seconds, { name }]),
    );
    this.gauge('jobs', 'Jobs in each queue.', ['queue', 'state'], async () =>
      (await this.store.sizes()).flatMap(({ name: queue, ...states }) =>
        Object.entries(states).map(([state, count]): Reading => [count, { queue, state }]),
      ),
    );
  }

  async scrape(): Promise<{ contentType: string; text: string }> {
    return { contentType: this.registry.contentType, text: await this.registry.metrics() };
  }

  private timeRequests(): void {
    const times = new Histogram({
      name: 'spellkeeper_request_seconds',
      help: 'How long HTTP requests took.',
      labelNames: ['status'],
      registers: [this.registry],
    });
    this.traffic.on('answered', (status, seconds) => times.observe({ status }, seconds));
  }

  private gauge(
    name: string,
    help: string,
    labelNames: string[],
    read: () => Reading[] | Promise<Reading[]>,
  ): void {
    new Gauge({
      name: `spellkeeper_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      async collect() {
        for (const [value, labels = {}] of await read()) this.set(labels, value);
      },
    });
  }
}
