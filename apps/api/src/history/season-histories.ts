import { Injectable } from '@nestjs/common';
import type { DatedEvent, Season } from '@spellkeeper/competition';
import { Ledger, readEvent, type StoredEvent } from '@spellkeeper/ledger';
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

@Injectable()
export class SeasonHistories {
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
    const stored = await this.ledger.history(seasonStream, id, 0, version);
    const dated = stored.map((event) => ({ at: event.at, event: readEvent(seasonStream, event) }));
    return [{ id, state, stored, dated }];
  }
}
