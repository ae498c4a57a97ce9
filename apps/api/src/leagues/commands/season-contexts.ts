import { Injectable } from '@nestjs/common';
import type { Season, SeasonContext } from '@spellkeeper/competition';
import type { Transaction } from '@spellkeeper/ledger';
import { contentsOf } from '../../dictionary/rules/contents';
import { dictionaryStream } from '../../dictionary/rules/events';
import { Seeds } from '../../games/seeds';
import { leagueStream } from '../streams';
import { readKnown, readRosters } from './surroundings';

/** A preview draws lots from this, so that it gives nothing of the real ones away. */
export const STAND_IN_SEED = 'preview';

/** Gathers what a season's rules need to know of the world. */
@Injectable()
export class SeasonContexts {
  constructor(private readonly seeds: Seeds) {}

  async read(transaction: Transaction, season: Season, { withRosters = true } = {}): Promise<SeasonContext> {
    const [{ organiser }, rosters, seed, dictionary] = await Promise.all([
      readKnown(transaction, leagueStream, season.league),
      withRosters ? readRosters(transaction, season) : {},
      this.seeds.behind(season.lotsCommitment),
      // No round opens without the rosters.
      withRosters ? transaction.read(dictionaryStream, season.league) : [],
    ]);
    return {
      now: transaction.now,
      organiser,
      rosters,
      dictionary: contentsOf(dictionary).version,
      lotsSeed: transaction.rehearsed ? STAND_IN_SEED : seed,
    };
  }
}
