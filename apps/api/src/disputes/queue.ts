import { Injectable } from '@nestjs/common';
import { SIDES } from '@spellkeeper/competition';
import type { Prisma } from '@spellkeeper/database';
import { capacityIn, judgesOf, partyOf, whyNotAnswer, yetToAgree } from '@spellkeeper/disputes';
import { Teams } from '../clubs/teams';
import { Fixtures } from '../leagues/records/fixtures';
import { LeagueTables } from '../leagues/records/league-tables';
import type { FixtureRecord } from '../leagues/records/records';
import type { Actor } from '../policy/actor';
import { disputeNode, Dockets, type DisputeNode } from './dockets';
import { knownAs } from './read-court';

export const TASKS = ['rule', 'agree', 'answer'] as const;

/** A dispute that is still the Moderator's does not wait for the organiser, though they may step in. */
export function taskOf(dispute: DisputeNode, player: string): (typeof TASKS)[number] | null {
  const { hearing, proposal } = dispute;
  const { state, court } = dispute.docket;
  const capacity = capacityIn(state, dispute, court, player);
  if (capacity.ok && capacity.value === 'agreement' && proposal) {
    return yetToAgree(proposal, court).includes(player) ? 'agree' : null;
  }
  if (!hearing) return null;
  if (!whyNotAnswer(dispute, court, player)) return 'answer';
  if (!capacity.ok) return null;
  const moderator = judgesOf(state, dispute, court).find(({ capacity }) => capacity === 'moderator');
  return !moderator || moderator.player === player ? 'rule' : null;
}

/** Finds the disputes and results that concern one person. */
@Injectable()
export class DisputeQueue {
  constructor(
    private readonly dockets: Dockets,
    private readonly tables: LeagueTables,
    private readonly fixtures: Fixtures,
    private readonly teams: Teams,
  ) {}

  async disputes(actor: Actor): Promise<DisputeNode[]> {
    const [teams, deputised] = await Promise.all([
      this.teams.joinedBy(actor.id),
      this.dockets.leaguesDeputisedBy(actor.id),
    ]);
    const organised = await this.tables.read(({ league }) =>
      league.findMany({ where: { organiser: actor.id } }),
    );
    const [ruled, entered] = await Promise.all([
      this.seasons({ league: { in: [...deputised, ...organised.map(({ id }) => id)] } }),
      // A Moderator is always in one of the season's teams, or is its organiser.
      this.seasons({ teams: { hasSome: teams.map(({ id }) => id) } }),
    ]);
    const rows = await this.dockets.rows({
      AND: [
        { OR: [{ open: { isEmpty: false } }, { proposals: { isEmpty: false } }] },
        { OR: [{ season: { in: [...ruled, ...entered] } }, { players: { hasSome: [...actor.playerIds] } }] },
      ],
    });
    const found = await Promise.all(
      rows.map(async ({ id, season, players }) => {
        const seated = players.some((player) => actor.playerIds.includes(player));
        if (!seated && season !== null && !ruled.includes(season)) {
          const { home, away, duty } = await this.fixtures.load(id);
          if (duty.player !== actor.id && !teams.some(({ id }) => id === home || id === away)) return [];
        }
        return this.concerning(id, actor);
      }),
    );
    const deadline = ({ hearing }: DisputeNode): number => hearing?.timer?.deadline ?? 0;
    return found.flat().sort((one, other) => deadline(one) - deadline(other));
  }

  async resultsToConfirm({ id }: Actor): Promise<FixtureRecord[]> {
    const teams = (await this.teams.captainedBy(id)).map((team) => team.id);
    if (teams.length === 0) return [];
    const seasons = await this.seasons({ teams: { hasSome: teams } });
    const rows = await this.dockets.rows({ season: { in: seasons }, provisional: true });
    const found = rows.map(async ({ id, confirmedBy }) => {
      const fixture = await this.fixtures.load(id);
      const awaited = SIDES.some(
        (name, side) => teams.includes(fixture[name]) && !confirmedBy.includes(side),
      );
      return awaited && fixture.standing === 'counts' ? [fixture] : [];
    });
    return (await Promise.all(found))
      .flat()
      .sort((one, other) => one.position - other.position || one.number - other.number);
  }

  private async concerning(id: string, actor: Actor): Promise<DisputeNode[]> {
    const docket = await this.dockets.find(id);
    if (!docket) return [];
    const { state, court } = docket;
    const player = knownAs(court, actor);
    const hasSay = (dispute: DisputeNode): boolean =>
      partyOf(court, player) !== undefined || capacityIn(state, dispute, court, player).ok;
    return state.disputes
      .map((dispute) => disputeNode(docket, dispute))
      .filter((dispute) => (dispute.hearing ? hasSay(dispute) : taskOf(dispute, player)));
  }

  private async seasons(where: Prisma.SeasonWhereInput): Promise<string[]> {
    const rows = await this.tables.read(({ season }) => season.findMany({ where, select: { id: true } }));
    return rows.map(({ id }) => id);
  }
}
