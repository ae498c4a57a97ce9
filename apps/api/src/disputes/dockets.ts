import { Injectable } from '@nestjs/common';
import { Database, type Prisma } from '@spellkeeper/database';
import type { Court, Dispute, Docket } from '@spellkeeper/disputes';
import { Ledger, Projections, type Row } from '@spellkeeper/ledger';
import { batchOne } from '../graphql/batch';
import type { Reader } from '../leagues/commands/surroundings';
import { Fixtures } from '../leagues/records/fixtures';
import { isWalkover, type FixtureRecord } from '../leagues/records/records';
import type { Actor } from '../policy/actor';
import { docketStream } from './docket-stream';
import { docketsProjection } from './dockets.projection';
import { disputeId, placeOfDispute } from './ids';
import { knownAs, readCourt } from './read-court';

/** What GraphQL's `Docket` is resolved from. */
export interface DocketNode {
  readonly id: string;
  readonly version: number;
  readonly state: Docket;
  readonly court: Court;
}

export interface DisputeNode extends Dispute {
  readonly id: string;
  readonly docket: DocketNode;
}

export function disputeNode(docket: DocketNode, dispute: Dispute): DisputeNode {
  return { ...dispute, id: disputeId(docket.id, dispute.number), docket };
}

/** The viewer, as the docket's rules know them. Someone who is signed out gets an id that nobody has. */
export function viewerIn({ court }: DocketNode, { actor }: { readonly actor: Actor | null }): string {
  return actor ? knownAs(court, actor) : '';
}

/** Finds dockets and disputes. */
@Injectable()
export class Dockets {
  readonly find = batchOne(
    async (ids) => (await Promise.all(ids.map((id) => this.read(id)))).filter((docket) => docket !== null),
    ({ id }) => id,
  );

  private readonly row = batchOne(
    (ids) => this.rows({ id: { in: ids } }),
    ({ id }) => id,
  );

  private readonly reader: Reader = { read: async (type, id) => (await this.ledger.read(type, id)).state };

  constructor(
    private readonly ledger: Ledger,
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly fixtures: Fixtures,
  ) {
    projections.add(docketsProjection);
  }

  async dispute(id: string): Promise<DisputeNode | null> {
    const place = placeOfDispute(id);
    const docket = await this.find(place.docket);
    const dispute = docket?.state.disputes[place.dispute - 1];
    return docket && dispute ? disputeNode(docket, dispute) : null;
  }

  /** From the read model, since it is asked of every fixture in a list. */
  async isProvisional(fixture: FixtureRecord): Promise<boolean> {
    const { id, result, revision } = fixture;
    if (!result || isWalkover(fixture)) return false;
    const row = await this.row(id);
    if (row && row.revision >= revision) return row.provisional;
    // The docket has yet to hear of it, or never will: a result with no boards has nothing to dispute.
    return (await this.fixtures.boards(id)).length > 0;
  }

  async openIn(id: string): Promise<number> {
    return (await this.row(id))?.open.length ?? 0;
  }

  async provisionalIn(season: string): Promise<number> {
    await this.projections.caughtUp(docketsProjection);
    return this.database.prisma.docket.count({ where: { season, provisional: true } });
  }

  async rows(where: Prisma.DocketWhereInput): Promise<Row<'Docket'>[]> {
    await this.projections.caughtUp(docketsProjection);
    return this.database.prisma.docket.findMany({ where });
  }

  async leaguesDeputisedBy(player: string): Promise<string[]> {
    await this.projections.caughtUp(docketsProjection);
    return (await this.database.prisma.deputy.findMany({ where: { player } })).map(({ league }) => league);
  }

  private async read(id: string): Promise<DocketNode | null> {
    const [{ state, version }, court] = await Promise.all([
      this.ledger.read(docketStream, id),
      readCourt(this.reader, id),
    ]);
    return court && { id, version, state, court };
  }
}
