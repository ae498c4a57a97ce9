import { Injectable } from '@nestjs/common';
import type { Season } from '@spellkeeper/competition';
import { Ledger } from '@spellkeeper/ledger';
import { batchOne } from '../../graphql/batch';
import { seasonStream } from '../streams';
import { known } from './league-tables';

export interface SeasonState {
  readonly id: string;
  readonly state: Season;
}

/**
 * Seasons as their rules see them, which is where stages, rounds, tables and brackets are read from. The ledger keeps
 * them folded, so a new result costs one more event, and only its own table is ranked again.
 */
@Injectable()
export class SeasonStates {
  private readonly find = batchOne(
    async (ids) => (await Promise.all(ids.map((id) => this.read(id)))).flat(),
    ({ id }) => id,
  );

  constructor(private readonly ledger: Ledger) {}

  load(id: string): Promise<SeasonState> {
    return known(this.find(id));
  }

  private async read(id: string): Promise<SeasonState[]> {
    const { state } = await this.ledger.read(seasonStream, id);
    return state ? [{ id, state }] : [];
  }
}
