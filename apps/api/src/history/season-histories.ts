import { Injectable } from '@nestjs/common';
import type { DatedEvent, Season } from '@spellkeeper/competition';
import { Ledger, readEvent, type StoredEvent } from '@spellkeeper/ledger';
import { LRUCache } from 'lru-cache';
import { batchOne } from '../graphql/batch';
import { known } from '../leagues/records/league-tables';
import { seasonStream } from '../leagues/streams';

/** A season, with the very events that it was folded from. */
export interface SeasonHistory {
  readonly id: string;
  readonly state: Season;
  readonly stored: readonly StoredEvent[];
  readonly dated: readonly DatedEvent[];
}

const MOST_EVENTS_KEPT = 100_000;

/** A page of history is asked for again at every result, so the latest histories are kept, and only added to. */
@Injectable()
export class SeasonHistories {
  private readonly kept = new LRUCache<string, SeasonHistory>({
    maxSize: MOST_EVENTS_KEPT,
    sizeCalculation: ({ stored }) => stored.length,
  });
  readonly find = batchOne(
    async (ids) => (await Promise.all(ids.map((id) => this.read(id)))).flat(),
    ({ id }) => id,
  );

  constructor(private readonly ledger: Ledger) {}

  load(id: string): Promise<SeasonHistory> {
    return known(this.find(id));
  }

  private async read(id: string): Promise<SeasonHistory[]> {
    const { state, version } = await this.ledger.read(seasonStream, id);
    if (!state) return [];
    const earlier = this.kept.get(id);
    if (earlier && earlier.stored.length >= version) return [earlier];
    const { stored = [], dated = [] } = earlier ?? {};
    const added = await this.ledger.history(seasonStream, id, stored.length, version - stored.length);
    const history = {
      id,
      state,
      stored: [...stored, ...added],
      dated: [...dated, ...added.map((event) => ({ at: event.at, event: readEvent(seasonStream, event) }))],
    };
    this.kept.set(id, history);
    return [history];
  }
}
