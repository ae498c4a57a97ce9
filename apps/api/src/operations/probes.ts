import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { JobQueue } from '../jobs/job-queue';
import { setting } from '../server/environment';
import { Metrics } from './metrics';
import { Traffic } from './traffic';

export const PROBE_PATHS = ['/healthz', '/readyz', '/metrics'];

/** What a monitor, a proxy and Prometheus ask. Every role answers, however busy. */
@Injectable()
export class Probes {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly jobs: JobQueue,
    private readonly traffic: Traffic,
    private readonly metrics: Metrics,
  ) {}

  async answer(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('cache-control', 'no-store');
    if (path === '/metrics') return this.answerMetrics(request, response);
    const status =
      (await this.unreachable()) ?? (path === '/healthz' ? this.stopped() : this.leaving()) ?? 'ok';
    response.writeHead(status === 'ok' ? 200 : 503, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ status }));
  }

  private unreachable(): Promise<string | null> {
    return this.database.pool.query('SELECT').then(
      () => null,
      () => 'database-unreachable',
    );
  }

  /** This would be so in every instance, so it calls for a person, and is no reason to send players elsewhere. */
  private stopped(): string | null {
    return [...this.projections.failures(), ...this.jobs.failures()].length > 0
      ? 'stopped-at-an-event'
      : null;
  }

  private leaving(): string | null {
    return this.traffic.draining ? 'stopping' : null;
  }

  private async answerMetrics({ headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    const token = setting('METRICS_TOKEN');
    if (!token || !timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`))) {
      response.writeHead(401, { 'www-authenticate': 'Bearer', 'content-type': 'text/plain' });
      response.end('Metrics need METRICS_TOKEN to be set, and sent as a bearer token.\n');
      return;
    }
    const { contentType, text } = await this.metrics.scrape();
    response.writeHead(200, { 'content-type': contentType }).end(text);
  }
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
