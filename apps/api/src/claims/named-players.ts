import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { Clubs } from '../clubs/clubs';
import { rolesInTeam } from '../clubs/roles';
import { Teams } from '../clubs/teams';
import { batchOne } from '../graphql/batch';
import type { Actor, LocalRole } from '../policy/actor';
import { claimsProjection } from './claims.projection';

/** Finds the players who were added by name alone, and who answers for each. */
@Injectable()
export class NamedPlayers {
  readonly find = batchOne(
    async (ids) => {
      await this.projections.caughtUp(claimsProjection);
      return this.database.prisma.namedPlayer.findMany({ where: { id: { in: ids } } });
    },
    ({ id }) => id,
  );

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly teams: Teams,
    private readonly clubs: Clubs,
  ) {
    projections.add(claimsProjection);
  }

  /** Those who run a name's teams answer for it. While it has no team, whoever added it does. */
  async rolesFor(player: string, actor: Actor | null): Promise<LocalRole[]> {
    if (!actor) return [];
    const [named, teams] = await Promise.all([this.find(player), this.teams.joinedBy(player)]);
    if (teams.length === 0) return named && actor.playerIds.includes(named.keeper) ? ['founder'] : [];
    const roles = teams.map(async (team) => rolesInTeam(team, await this.clubs.load(team.club), actor));
    return (await Promise.all(roles)).flat();
  }
}
