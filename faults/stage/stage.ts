import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseLocation } from '@spellkeeper/database';
import { createEmbeddedTestDatabase } from '@spellkeeper/database/testing';
import { startPostgres } from '../../scripts/postgres-server.js';
import { Clock } from './clock';
import { Proxy } from './proxy';
import { ServerProcess } from './server';
import { SmallDisk } from './small-disk';

export interface StageOptions {
  readonly database: 'embedded' | 'postgres';
  readonly disk: 'simulated' | 'real';
}

export interface Postgres extends Awaited<ReturnType<typeof startPostgres>> {
  readonly proxy: Proxy;
}

const PRELOAD = 'faults/stage/preload.js';
const FAULTY_DISK = 'libs/database/src/testing/faulty-disk.js';
const START = ['start', '--port', '0', '--site', 'none'];

// As a real full disk begins: the ledger cannot grow, while rows that are only changed still fit.
const NO_ROOM = `CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS
  $$ BEGIN RAISE disk_full; END $$;
  CREATE TRIGGER no_room BEFORE INSERT ON "Event" EXECUTE FUNCTION no_room()`;

/** Everything that can go wrong: the server, its database, its disk, its clock and the wires between them. */
export class Stage {
  readonly clock: Clock;
  readonly log: string;
  kills = 0;
  /** How long the latest start took. */
  startMs = 0;
  private process: ServerProcess | undefined;

  private constructor(
    private readonly home: string,
    readonly database: DatabaseLocation,
    readonly network: Proxy,
    readonly postgres: Postgres | null,
    private readonly disk: SmallDisk | null,
  ) {
    this.clock = new Clock(join(home, 'clock'));
    this.log = join(home, 'server.log');
  }

  static async open(options: StageOptions): Promise<Stage> {
    const home = mkdtempSync(join(tmpdir(), 'spellkeeper-faults-'));
    // PostgreSQL runs as another user when we are root.
    chmodSync(home, 0o711);
    const disk = options.disk === 'real' ? new SmallDisk(join(home, 'disk')) : null;
    const network = await Proxy.open();
    if (options.database === 'embedded') {
      const folder = join(disk?.folder ?? home, 'data');
      const prepared = await createEmbeddedTestDatabase();
      cpSync(prepared.location.folder, folder, { recursive: true });
      await prepared.drop();
      return new Stage(home, { folder }, network, null, disk);
    }
    const postgres = { ...(await startPostgres({ within: disk?.folder })), proxy: await Proxy.open() };
    const url = new URL(postgres.url);
    postgres.proxy.target = Number(url.port);
    url.port = String(postgres.proxy.port);
    return new Stage(home, { url: url.href }, network, postgres, disk);
  }

  /** Where the players find the server, in each of its lives. */
  get url(): string {
    return `http://127.0.0.1:${this.network.port}`;
  }

  get server(): ServerProcess {
    if (!this.process) throw new Error('The server has yet to be started.');
    return this.process;
  }

  /** Runs any of the command's subcommands, with the stage's clock and disk. */
  launch(args: readonly string[] = START): ServerProcess {
    const { database, log, home, clock } = this;
    const preloads = this.disk || this.postgres ? [PRELOAD] : [PRELOAD, FAULTY_DISK];
    const env = { CLOCK_FILE: clock.file, DISK_CONTROLS: home };
    const launched = new ServerProcess(args, { database, preloads, env, log });
    void launched.ended.then(() => (this.network.target = null));
    return (this.process = launched);
  }

  async start(): Promise<void> {
    const began = performance.now();
    const [, port] = (await this.launch().says(/running at http:\/\/[\d.]+:(\d+)\n/)) ?? [];
    if (!port) throw new Error(`The server did not start:\n${this.server.lastWords}`);
    this.startMs = performance.now() - began;
    this.network.target = Number(port);
    this.clock.outageEnded();
  }

  async kill(): Promise<void> {
    if (this.server.alive) this.kills++;
    await this.server.kill();
    this.clock.outageBegan();
  }

  async sql(text: string): Promise<object[]> {
    const rows = await this.server.sql(text);
    if (typeof rows === 'string') throw new Error(`${rows} The harness had asked: ${text}`);
    return rows;
  }

  async withFullDisk(meanwhile: () => Promise<unknown>): Promise<void> {
    const full = join(this.home, 'full');
    if (this.disk) this.disk.fill();
    else if (this.postgres) await this.sql(NO_ROOM);
    else writeFileSync(full, '');
    await meanwhile();
    if (this.disk) this.disk.free();
    else if (this.postgres) await this.sql('DROP TRIGGER no_room ON "Event"');
    else rmSync(full);
  }

  /** `keep` leaves the log, and an embedded database, to be looked into. */
  close({ keep = false } = {}): void {
    this.process?.signal('SIGKILL');
    this.network.close();
    this.postgres?.proxy.close();
    this.postgres?.stop();
    this.disk?.unmount();
    if (!keep) rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
