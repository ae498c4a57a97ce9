import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { venuesId } from '../calendar/venues';
import { addressId, slug } from '../clubs/address';
import { Addresses } from '../clubs/addresses';
import { Teams, type Team } from '../clubs/teams';
import { blotOut } from './blot-out';
import { Ties, type PersonTies } from './ties';

/** What must change so that nothing else names a person. */
export interface Rewording {
  readonly names: readonly { readonly id: string; readonly before: string; readonly value: string }[];
  /** The ids, in the Name table, of addresses to delete. */
  readonly addresses: readonly string[];
  readonly prose: readonly { readonly hash: string; readonly text: string }[];
}

export const NO_REWORDING: Rewording = { names: [], addresses: [], prose: [] };

interface Person {
  readonly ids: readonly string[];
  /** Their name, and any e-mail address. */
  readonly knownAs: readonly string[];
  readonly standIn: string;
}

/**
 * Finds a person's name in other names and in what other people wrote. Anyone can take any name and then leave, so it
 * looks only where they had a part.
 */
@Injectable()
export class Mentions {
  constructor(
    private readonly database: Database,
    private readonly addresses: Addresses,
    private readonly teams: Teams,
    private readonly ties: Ties,
  ) {}

  async of({ ids, knownAs, standIn }: Person): Promise<Rewording> {
    const ties = await this.ties.of(ids);
    // An organiser may have listed them by another spelling.
    const aliases = [...knownAs, ...ties.teamsOfOne.map(({ name }) => name)];
    const blot = blotOut(aliases, standIn);
    const clubsOfOne = await this.clubsOfJust(ties.teamsOfOne);
    const wholly = new Set([...ties.teamsOfOne.map(({ id }) => id), ...clubsOfOne]);
    const owners = [
      ...[...ties.clubsRun, ...ties.leaguesRun].map(({ id }) => id),
      ...(await this.clubsOfJust(ties.teams)),
    ];
    const names = (await this.namesAround(ties, owners))
      .map(({ id, value }) => ({ id, before: value, value: wholly.has(id) ? standIn : blot(value) }))
      .filter(({ before, value }) => before !== value);

    const renamed = new Set(names.map(({ id }) => id));
    const telling = owners.map(async (owner) =>
      renamed.has(owner) || spellsAny(await this.addresses.of(owner), aliases) ? [addressId(owner)] : [],
    );
    const prose = (await this.proseAround(ids, ties)).flatMap(({ hash, text }) =>
      blot(text) === text ? [] : { hash, text: blot(text) },
    );
    return { names, addresses: (await Promise.all(telling)).flat(), prose };
  }

  /** A team that is listed with no club gets one of its own name. */
  private async clubsOfJust(teams: readonly Team[]): Promise<string[]> {
    const each = teams.map(async ({ club }) => ((await this.teams.ofClub(club)).length === 1 ? [club] : []));
    return (await Promise.all(each)).flat();
  }

  private async namesAround(
    { teams, clubsRun, seasons }: PersonTies,
    owners: readonly string[],
  ): Promise<{ id: string; value: string }[]> {
    const managed = (await Promise.all(clubsRun.map(({ id }) => this.teams.ofClub(id)))).flat();
    const ids = [...owners, ...[...teams, ...managed].map(({ id }) => id)];
    const venues = seasons.map(({ id }) => ({ id: { startsWith: venuesId(id) } }));
    return this.database.prisma.name.findMany({
      where: { OR: [{ id: { in: ids } }, ...venues] },
      orderBy: { id: 'asc' },
    });
  }

  private async proseAround(
    ids: readonly string[],
    { teams, clubsRun, seasons }: PersonTies,
  ): Promise<{ hash: string; text: string }[]> {
    const places = [
      ...teams.map(({ club }) => club),
      ...seasons.map(({ league }) => league),
      ...[...clubsRun, ...seasons, ...(await this.ties.games(ids))].map(({ id }) => id),
    ];
    // The id of a fixture, a board or a docket begins with its season's.
    return this.database.prisma.$queryRaw`
      SELECT "hash", "text" FROM "Prose"
      WHERE split_part(split_part("stream", '/', 2), '-', 1) = ANY(${places}) AND "author" <> ALL(${ids})
      ORDER BY "hash"`;
  }
}

/** An address outlasts a change of name, and spells "Ann Lee's" as `ann-lees`. */
function spellsAny(address: string, names: readonly string[]): boolean {
  const stems = names.flatMap((name) => [slug(name, 'player'), slug(`${name}'s`, 'player')]);
  return stems.some((stem) => stem.length > 1 && `-${address}-`.includes(`-${stem}-`));
}
