import { Injectable } from '@nestjs/common';
import { claimName } from '@spellkeeper/competition';
import { refuse, type Refused } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { teamStream } from '../clubs/team';
import { Teams } from '../clubs/teams';
import { Games } from '../games/games';
import { readKnown, readRosters } from '../leagues/commands/surroundings';
import { Seasons } from '../leagues/records/seasons';
import { seasonStream } from '../leagues/streams';
import type { Actor } from '../policy/actor';

const SAME_GAME = refuse(
  'claim-both-seated',
  'You and that name both have seats in a game that has not ended. Claim it afterwards.',
);

/** Hands a name's places in teams and seasons to whoever claims it. */
@Injectable()
export class Succession {
  constructor(
    private readonly teams: Teams,
    private readonly seasons: Seasons,
    private readonly games: Games,
  ) {}

  /** As part of the claim's command, which a refusal must stop. */
  async handOver(transaction: Transaction, player: string, heir: Actor): Promise<Refused | null> {
    if (await this.games.seatTogether(player, heir.playerIds)) return SAME_GAME;
    const teams = (await this.teams.joinedBy(player)).map(({ id }) => id);
    for (const { id } of await this.seasons.running(teams, [])) {
      const season = await readKnown(transaction, seasonStream, id);
      const claimed = claimName(season, { player, account: heir.id }, await readRosters(transaction, season));
      if (!claimed.ok) return claimed;
      transaction.append(seasonStream, id, claimed.events);
    }
    for (const id of teams) {
      const team = await transaction.read(teamStream, id);
      const replaced = teamStream.decide(team, { type: 'ReplacePlayer', player, by: heir.id }, undefined);
      if (!replaced.ok) return replaced;
      transaction.append(teamStream, id, replaced.events);
    }
    return null;
  }
}
