import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';
import { entryIn } from '@spellkeeper/competition/standings';
import { Ledger, type Row } from '@spellkeeper/ledger';
import DataLoader from 'dataloader';
import { docketStream } from '../../disputes/docket-stream';
import { announcementsStream } from '../../notices/announcements/announcements-stream';
import { placeOfFixture } from '../ids';
import { fixtureStream, seasonStream } from '../streams';
import { LeagueTables } from './league-tables';

export type SeasonChange = Row<'SeasonChange'>;

interface Place {
  readonly season: string;
  readonly after: number;
}

const PAGE = 500;

/** Follows seasons across their own streams and those of their fixtures. */
@Injectable()
export class SeasonNews {
  private readonly bell = new EventEmitter().setMaxListeners(0);
  /** Everyone who is keeping up with a season asks in the same tick, and one query answers them all. */
  private readonly changes = new DataLoader<Place, SeasonChange[]>(
    (places) => {
      const reads = new Map<string, Promise<SeasonChange[]>>();
      return Promise.all(
        places.map(({ season, after }) =>
          entryIn(reads, `${season}/${after}`, () => this.read(season, after)),
        ),
      );
    },
    { cache: false },
  );

  constructor(
    private readonly tables: LeagueTables,
    ledger: Ledger,
  ) {
    ledger.feed.listen(null, ({ stream }) => {
      const [kind, id = ''] = stream.split('/');
      if (kind === seasonStream.name || kind === announcementsStream.name) this.bell.emit(id);
      if (kind === fixtureStream.name || kind === docketStream.name)
        this.bell.emit(placeOfFixture(id).season);
    });
  }

  /**
   * The changes past a position, in batches. The bell is only a hint to look: every batch is read from the read model,
   * from where the last one ended, so there is no gap or repeat, and a slow reader costs no memory.
   * It is not a generator, because a generator that is waiting cannot be ended.
   */
  follow(season: string, after: number): AsyncIterableIterator<SeasonChange[]> {
    let [position, behind, ended] = [after, true, false];
    let wake = (): void => undefined;
    const ring = (): void => {
      behind = true;
      wake();
    };
    this.bell.on(season, ring);
    const end = async (): Promise<IteratorReturnResult<undefined>> => {
      ended = true;
      this.bell.off(season, ring);
      wake();
      return { done: true, value: undefined };
    };
    const next = async (): Promise<IteratorResult<SeasonChange[]>> => {
      while (!ended) {
        if (!behind) {
          await new Promise<void>((resolve) => (wake = resolve));
          continue;
        }
        behind = false;
        const changes = await this.changes.load({ season, after: position }).catch(async (error: unknown) => {
          await end();
          throw error;
        });
        behind ||= changes.length === PAGE;
        position = changes.at(-1)?.position ?? position;
        if (changes.length > 0) return { done: false, value: changes };
      }
      return end();
    };
    const follower = { next, return: end, [Symbol.asyncIterator]: () => follower };
    return follower;
  }

  private read(season: string, after: number): Promise<SeasonChange[]> {
    return this.tables.read(({ seasonChange }) =>
      seasonChange.findMany({
        where: { season, position: { gt: after } },
        orderBy: { position: 'asc' },
        take: PAGE,
      }),
    );
  }
}
