import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { Pump } from './pump';

const GREETING_MS = 1_000;
// An instance that has missed so many turns to greet is taken to have gone.
const MOST_UNANSWERED = 3;

/**
 * The other instances on the same database, which tell each other of their commits by PostgreSQL's notifications.
 * Each of those wakes every listening connection, whatever its channel, so an instance that is alone leaves them out.
 */
export class Neighbours {
  private readonly origin = randomUUID();
  private readonly greetings: Pump;
  private client: pg.Client | null = null;
  private unanswered = 0;

  constructor(
    private readonly connection: pg.ClientConfig,
    private readonly onNews: () => void,
    report: (error: unknown) => void,
  ) {
    this.greetings = new Pump(() => this.greet(), GREETING_MS, report);
    this.greetings.wake();
  }

  /** What a commit must notify them with, or null if there are none. */
  get signature(): string | null {
    return this.unanswered > MOST_UNANSWERED ? null : this.origin;
  }

  async close(): Promise<void> {
    await this.greetings.stop();
    await this.client?.end();
  }

  private async greet(): Promise<void> {
    this.greetings.wake();
    this.client ??= await this.connect();
    this.unanswered++;
    // A lost connection is heard of as an event, and must hold up nothing meanwhile.
    this.client.query(`NOTIFY ledger, '${this.origin}'`).catch(() => undefined);
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client(this.connection);
    client.on('notification', ({ payload }) => {
      if (payload === this.origin) return;
      this.unanswered = 0;
      this.onNews();
    });
    client.on('error', () => {
      if (this.client === client) this.client = null;
      this.unanswered = 0;
      void client.end();
    });
    await client.connect();
    await client.query('LISTEN ledger');
    return client;
  }
}
