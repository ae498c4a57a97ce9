import type { Lag } from '../lag';
import type { Ledger } from '../ledger';
import { Pump } from '../pump';
import type { Projection } from './projection';
import { Projector } from './projector';
import { offerLedger, rebuild, type RebuildProgress } from './rebuild';

// A query pulls the projections that it needs up to date, so the background can wait and take bigger batches.
const REST_MS = 500;
// A projection whose events are rare still keeps within so many of the head, so that its next step is short.
const MOST_SKIPPED = 5_000;

/** Runs every projection. */
export class Projections {
  private readonly projectors = new Map<Projection, Projector>();
  /** The latest event heard of that each must read. While the rest are not its own, a query has nothing to wait for. */
  private readonly needed = new Map<Projector, number>();
  private readonly pumps = new Map<Projector, Pump>();
  private readonly doubt = (): void => this.projectors.forEach((projector) => projector.doubt());

  constructor(
    private readonly ledger: Ledger,
    private readonly report: (error: unknown) => void,
    /** Otherwise a projection moves only when a query asks it to. */
    private readonly inBackground = true,
  ) {
    // A step does not wait for the disk, so a server that crashed may have lost it. A new connection is the only sign.
    if (!ledger.database.exclusive) ledger.database.pool.on('connect', this.doubt);
    ledger.feed.listen(null, ({ position }) => {
      if (position % MOST_SKIPPED === 0) this.projectors.forEach((one) => this.need(one, position));
    });
  }

  add(projection: Projection): void {
    const { feed, database } = this.ledger;
    const projector = new Projector(database.pool, projection, database.exclusive);
    const catchUp = (): Promise<void> => projector.reach(this.needed.get(projector) ?? 0);
    this.projectors.set(projection, projector);
    if (this.inBackground) this.pumps.set(projector, new Pump(catchUp, REST_MS, this.report));
    this.need(projector, feed.position);
    feed.listenFor(projector.types, ({ position }) => this.need(projector, position));
  }

  all(): Projection[] {
    return [...this.projectors.keys()];
  }

  /** Resolves once these projections, or all, show every event stored so far by any instance. Call it before querying. */
  async caughtUp(...projections: Projection[]): Promise<void> {
    const head = await this.ledger.head();
    const wanted = [...this.projectors.values()].filter(
      ({ projection }) => projections.length === 0 || projections.includes(projection),
    );
    const heardAll = this.ledger.feed.position >= head;
    await Promise.all(
      wanted.map((projector) => projector.reach(heardAll ? (this.needed.get(projector) ?? head) : head)),
    );
  }

  /** The same for all of them, at less cost when they are empty, as after a restore. */
  async fill(): Promise<void> {
    const projectors = [...this.projectors.values()];
    await offerLedger(this.ledger.database.pool, projectors, (projector, run) => projector.take(run));
    await this.caughtUp();
  }

  /** A sentence for each projection that has stopped. */
  failures(): string[] {
    return [...this.projectors.values()].flatMap(({ stopped }) => stopped?.message ?? []);
  }

  lags(): Promise<Lag[]> {
    return Promise.all([...this.projectors.values()].map((projector) => projector.lag()));
  }

  /** The share done, from 0 to 1, of the slowest projection that any instance is part of the way through rebuilding. */
  async rebuildProgress(): Promise<number> {
    const positions = await Promise.all([...this.projectors.values()].map((one) => one.rebuiltUntil()));
    const begun = positions.filter((position) => position > 0);
    return begun.length > 0 ? Math.min(...begun) / (await this.ledger.head()) : 0;
  }

  rebuild(onProgress: (progress: RebuildProgress) => void = () => undefined): Promise<void> {
    return rebuild(this.ledger.database.pool, [...this.projectors.values()], onProgress);
  }

  async close(): Promise<void> {
    this.ledger.database.pool.off('connect', this.doubt);
    await Promise.all([...this.pumps.values()].map((pump) => pump.stop()));
  }

  private need(projector: Projector, position: number): void {
    this.needed.set(projector, position);
    this.pumps.get(projector)?.wake();
  }
}
