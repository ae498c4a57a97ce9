import pg from 'pg';
import { startPostgres } from '../../../scripts/postgres-server.js';
import { withChild, type Child } from '../child';
import type { Builder } from './world/build';
import { SHAPES, type WorldName } from './world/shapes';

const COUNT_STATEMENTS = ['shared_preload_libraries=pg_stat_statements'];

/** The benchmark's own PostgreSQL server, with a database for each world that has been built. */
export class Worlds {
  private constructor(
    private readonly url: string,
    readonly pid: number,
    private readonly client: pg.Client,
  ) {}

  static async open(keep?: string): Promise<Worlds> {
    const { url, pid } = await startPostgres({ keep, settings: COUNT_STATEMENTS });
    const client = new pg.Client(url);
    await client.connect();
    await client.query('CREATE EXTENSION IF NOT EXISTS pg_stat_statements');
    return new Worlds(url, pid, client);
  }

  /** It gets its name only when it is whole, so a build that was cut short is begun again. */
  async build(name: WorldName, seed: string): Promise<void> {
    const { rowCount } = await this.client.query('SELECT FROM pg_database WHERE datname = $1', [name]);
    if (rowCount) return console.error(`Using the ${name} that was kept.`);
    console.error(`Building the ${name} from the seed ${seed}.`);
    const url = await this.create('unfinished');
    await withChild('builder', (child: Child<Builder>) => child.call('build', url, SHAPES[name], seed));
    await this.client.query(`ALTER DATABASE unfinished RENAME TO ${name}`);
  }

  /** A new database in place of any of that name: empty, or a copy of a world. Gives its address. */
  async create(database: string, from: WorldName | 'template0' = 'template0'): Promise<string> {
    await this.client.query(`DROP DATABASE IF EXISTS ${database} WITH (FORCE)`);
    await this.client.query(`CREATE DATABASE ${database} TEMPLATE ${from} STRATEGY FILE_COPY`);
    return Object.assign(new URL(this.url), { pathname: database }).href;
  }

  /** How many statements all but this connection have finished so far, and the rows that they gave or changed. */
  async statements(): Promise<{ statements: number; rows: number }> {
    const { rows } = await this.client.query(
      `SELECT coalesce(sum(calls), 0)::float8 AS statements, coalesce(sum(rows), 0)::float8 AS rows
       FROM pg_stat_statements(false) WHERE dbid <> (SELECT oid FROM pg_database WHERE datname = 'postgres')`,
    );
    return rows[0];
  }

  async forgetStatements(): Promise<void> {
    await this.client.query('SELECT pg_stat_statements_reset()');
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
