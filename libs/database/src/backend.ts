import type pg from 'pg';
import type { StartupError } from './startup-error';

/** What differs between the embedded PostgreSQL and a server. */
export interface Backend {
  readonly connection: pg.PoolConfig;
  /** Words a failure to connect or to migrate for the person who is starting us. */
  explain(error: unknown): StartupError;
  stop(): Promise<void>;
}
