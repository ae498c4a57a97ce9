import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { createSeason, type Entrant, type Settings } from '@spellkeeper/competition';
import { accept, type Decision } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import type { Transaction } from '@spellkeeper/ledger';
import { checkName } from '../../accounts/check-name';
import { claimAddress } from '../../clubs/address';
import { Seeds } from '../../games/seeds';
import { newSeasonId } from '../ids';
import { sampleSeedOf } from '../sample-seed';
import { seasonStream, type League, type LeagueEvent } from '../streams';

export interface NewSeason {
  readonly settings: Settings;
  readonly entrants: readonly Entrant[];
}

export interface NewLeague extends NewSeason, Pick<League, 'organiser' | 'sampleSeed'> {
  readonly name: string;
}

/** Makes leagues and seasons within a league's command. The caller appends the events to the league's stream. */
@Injectable()
export class LeagueMaker {
  constructor(private readonly seeds: Seeds) {}

  async found(transaction: Transaction, id: string, league: NewLeague): Promise<Decision<LeagueEvent>> {
    const { organiser, sampleSeed } = league;
    const name = checkName(league.name, 'league');
    if (!name.ok) return name;
    transaction.giveName(id, name.value);
    const addressDigest = await claimAddress(transaction, 'league', name.value, id);
    const added = await this.addSeason(transaction, id, { sampleSeed, seasons: [] }, league);
    return added.ok
      ? accept({ type: 'LeagueFounded', organiser, addressDigest, sampleSeed }, ...added.events)
      : added;
  }

  async addSeason(
    transaction: Transaction,
    league: string,
    { sampleSeed, seasons }: Pick<League, 'sampleSeed' | 'seasons'>,
    { settings, entrants }: NewSeason,
  ): Promise<Decision<LeagueEvent>> {
    const season = newSeasonId(sampleSeed !== null);
    const seed = sampleSeedOf({ sampleSeed, seasons }, season);
    const lotsSeed = seed === null ? randomBytes(32).toString('hex') : sha256(`${seed}/lots`);
    const created = createSeason({ league, number: seasons.length + 1, settings, entrants, lotsSeed });
    if (!created.ok) return created;
    this.seeds.keep(transaction, lotsSeed);
    await transaction.read(seasonStream, season);
    transaction.append(seasonStream, season, created.events);
    return accept({ type: 'SeasonAdded', season });
  }
}
