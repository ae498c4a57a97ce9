import { Injectable } from '@nestjs/common';
import { Database, type PrismaClient } from '@spellkeeper/database';
import { NAME_ONLY_PREFIX } from '@spellkeeper/game';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { Teams } from '../clubs/teams';
import { batchOne } from '../graphql/batch';
import type { Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { callStream, isOpen, type Call } from './call';
import { callingProjection } from './calling.projection';
import { friendlyStream, type FriendlyFixture, type Party } from './friendly-fixture';

const MOST_ANSWERS = 12;
const MOST_LISTED = 20;

export interface CallNode extends Call {
  /** The caller's. */
  readonly id: string;
  /** The viewer's own teams. */
  readonly own: readonly string[];
}

export interface FriendlyNode extends FriendlyFixture {
  readonly id: string;
  /** Those that the viewer belongs to. */
  readonly viewerSides: readonly number[];
}

/** Finds teams' choices, calls and friendly fixtures, the last two only for those who have a part in them. */
@Injectable()
export class Calling {
  readonly choicesOf = batchOne(
    (teams) => this.read(({ callingTeam }) => callingTeam.findMany({ where: { id: { in: teams } } })),
    ({ id }) => id,
  );

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly ledger: Ledger,
    private readonly teams: Teams,
    private readonly privacy: Privacy,
  ) {
    projections.add(callingProjection);
  }

  /** Other teams that want to be found: the caller's neighbours in a club or a league first, and then any that are public. */
  async withinEarshotOf(caller: Actor): Promise<string[]> {
    const circles = await this.privacy.circlesOf(caller);
    const teams = await this.read(
      (prisma) => prisma.$queryRaw<{ id: string }[]>`
        SELECT t."id" FROM "CallingTeam" calling JOIN "Team" t USING ("id") JOIN "Club" c ON c."id" = t."club",
          LATERAL (SELECT c."id" = ANY(${circles}::text[]) OR EXISTS (
            SELECT FROM "Season" WHERE "teams" @> ARRAY[t."id"] AND "league" = ANY(${circles}::text[])) AS near) place
        WHERE calling."found" AND cardinality(t."roster") > 0 AND NOT ${caller.id} = ANY(t."roster")
          AND (near OR c."visibility" = 'public')
        ORDER BY near DESC, random() LIMIT ${MOST_ANSWERS}`,
    );
    return teams.map(({ id }) => id);
  }

  /** Whether someone who could read the team's response code has left since it was chosen. */
  async isResponseOut({ id, changed }: { id: string; changed: number }): Promise<boolean> {
    const person = { not: { startsWith: NAME_ONLY_PREFIX } };
    const where = { place: id, joined: false, position: { gt: changed }, player: person };
    return (await this.database.prisma.memberMove.count({ where })) > 0;
  }

  /** Someone's latest call, while it lasts. */
  async callOf(caller: string, viewer: Actor): Promise<CallNode | null> {
    const [{ state: call }, own] = await Promise.all([
      this.ledger.read(callStream, caller),
      this.teamsOf(viewer),
    ]);
    if (!isOpen(call, Date.now())) return null;
    const hears = caller === viewer.id || own.some((team) => team === call.team || call.teams.includes(team));
    return hears ? { ...call, id: caller, own } : null;
  }

  async heardBy(viewer: Actor): Promise<CallNode[]> {
    const hasSome = await this.teamsOf(viewer);
    const where = { heardBy: { hasSome }, id: { not: viewer.id }, endsAt: { gt: new Date() } };
    const rows = await this.read(({ call }) =>
      call.findMany({ where, orderBy: { position: 'desc' }, take: MOST_LISTED }),
    );
    return (await Promise.all(rows.map(({ id }) => this.callOf(id, viewer)))).filter((call) => call !== null);
  }

  async friendly(id: string, viewer: Actor | null): Promise<FriendlyNode | null> {
    if (!viewer || !/^\w+$/.test(id)) return null;
    const { state: fixture } = await this.ledger.read(friendlyStream, id);
    const viewerSides = await this.sidesOf(fixture?.parties ?? [], viewer);
    return fixture && viewerSides.length > 0 ? { ...fixture, id, viewerSides } : null;
  }

  async friendliesOf(viewer: Actor): Promise<FriendlyNode[]> {
    const where = { parties: { hasSome: [viewer.id, ...(await this.teamsOf(viewer))] } };
    const rows = await this.read(({ friendlyFixture }) =>
      friendlyFixture.findMany({ where, orderBy: { position: 'desc' }, take: MOST_LISTED }),
    );
    return (await Promise.all(rows.map(({ id }) => this.friendly(id, viewer)))).filter(
      (node) => node !== null,
    );
  }

  async sidesOf(parties: readonly Party[], actor: Actor): Promise<number[]> {
    const own = [actor.id, ...(await this.teamsOf(actor))];
    return parties.flatMap(({ id }, side) => (own.includes(id) ? side : []));
  }

  private async teamsOf({ id }: Actor): Promise<string[]> {
    return (await this.teams.joinedBy(id)).map((team) => team.id);
  }

  private async read<Result>(query: (prisma: PrismaClient) => Promise<Result>): Promise<Result> {
    await this.projections.caughtUp(callingProjection);
    return query(this.database.prisma);
  }
}
