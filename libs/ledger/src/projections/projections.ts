import type { Ledger } from '../ledger';
import { Pump } from '../pump';
import type { Projection } from './projection';
import { Projector } from './projector';

export interface RebuildProgress {
  readonly projection: string;
  readonly position: number;
  readonly head: number;
}

// A query pulls the projections that it needs up to date, so the background can wait and take bigger batches.
const REST_MS = 500;

/** Runs every projection. */
export class Projections {
  private readonly projectors = new Map<Projection, Projector>();
  private readonly pumps: Pump[] = [];

  constructor(
    private readonly ledger: Ledger,
    private readonly report: (error: unknown) => void,
    /** Otherwise a projection moves only when a query asks it to. */
    private readonly inBackground = true,
  ) {}

  add(projection: Projection): void {
    const projector = new Projector(this.ledger.database.pool, projection);
    this.projectors.set(projection, projector);
    if (!this.inBackground) return;
    const pump = new Pump(async () => projector.reach(await this.ledger.head()), REST_MS, this.report);
    this.ledger.feed.listen(null, ({ type }) => projector.types.includes(type) && pump.wake());
    this.pumps.push(pump);
    pump.wake();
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
    await Promise.all(wanted.map((projector) => projector.reach(head)));
  }

  /** A sentence for each projection that has stopped. */
  failures(): string[] {
    return [...this.projectors.values()].flatMap(({ stopped }) => stopped?.message ?? []);
  }

  async rebuild(onProgress: (progress: RebuildProgress) => void = () => undefined): Promise<void> {
    await Promise.all(
      [...this.projectors].map(([{ name }, projector]) =>
        projector.rebuild((position, head) => onProgress({ projection: name, position, head })),
      ),
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.pumps.map((pump) => pump.stop()));
  }
}
