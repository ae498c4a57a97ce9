import { Injectable } from '@nestjs/common';
import type { Prisma } from '@spellkeeper/database';
import type { Row } from '@spellkeeper/ledger';
import { Addresses } from '../../clubs/addresses';
import { batchOne } from '../../graphql/batch';
import { paginate, type Connection, type PageArguments } from '../../graphql/pagination';
import type { Actor } from '../../policy/actor';
import { permits, type CommandName } from '../../policy/policy';
import { rolesInLeague } from '../roles';
import { known, LeagueTables } from './league-tables';

export type LeagueRecord = Row<'League'>;

/** Whoever may hide a league still sees it. */
export function seesHidden(actor: Actor | null): boolean {
  return permits('SetLeagueHidden', actor, []);
}

/** Finds leagues. */
@Injectable()
export class Leagues {
  readonly at: (address: string) => Promise<LeagueRecord | null>;

  readonly find = batchOne(
    (ids) => this.list({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(
    private readonly tables: LeagueTables,
    private readonly addresses: Addresses,
  ) {
    this.at = addresses.loader((where) => this.list({ where }));
  }

  addressOf(id: string): Promise<string> {
    return this.addresses.of(id);
  }

  load(id: string): Promise<LeagueRecord> {
    return known(this.find(id));
  }

  async permits(command: CommandName, id: string, actor: Actor | null): Promise<boolean> {
    return actor !== null && permits(command, actor, rolesInLeague(await this.load(id), actor));
  }

  page(page: PageArguments, where: Prisma.LeagueWhereInput): Promise<Connection<LeagueRecord>> {
    return paginate(page, {
      fetch: (after, take) =>
        this.list({
          where: { ...where, ...(after !== null && { position: { lt: after } }) },
          orderBy: { position: 'desc' },
          take,
        }),
      placeOf: ({ position }) => position,
    });
  }

  private list(
    query: Pick<Prisma.LeagueFindManyArgs, 'where' | 'orderBy' | 'take'>,
  ): Promise<LeagueRecord[]> {
    return this.tables.read(({ league }) => league.findMany(query));
  }
}
