import { Injectable } from '@nestjs/common';
import type { Prisma } from '@spellkeeper/database';
import { Names } from '../accounts/names';
import { Teams } from '../clubs/teams';
import {
  downloadPath,
  Downloads,
  WRITING,
  type Download,
  type DownloadRequest,
} from '../downloads/downloads';
import { LeagueTables } from '../leagues/records/league-tables';
import { Seasons } from '../leagues/records/seasons';
import type { Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { Threads } from '../threads/threads';
import { describeEntry, type Part } from './describe-entry';
import { FeedKeys } from './feed-keys';
import type { FeedEntry } from './feeds.projection';
import { Listings } from './listings';
import { writeCalendar } from './write-calendar';

const OWNERS = ['league', 'team', 'player'] as const;
export type Owner = (typeof OWNERS)[number];

/** The library is slow to fold lines, so a larger feed is written in another thread. */
const MOST_WRITTEN_IN_PLACE = 50;

interface Selection {
  readonly where: Prisma.FeedEntryWhereInput;
  partOf(entry: FeedEntry): Part;
}

const pathOf = (owner: Owner, id: string): string => `${downloadPath(`${owner}-calendar`, id)}.ics`;

/** Calendar feeds: their addresses, and what is in each. */
@Injectable()
export class Feeds {
  constructor(
    downloads: Downloads,
    private readonly keys: FeedKeys,
    private readonly privacy: Privacy,
    private readonly listings: Listings,
    private readonly tables: LeagueTables,
    private readonly seasons: Seasons,
    private readonly teams: Teams,
    private readonly names: Names,
    private readonly threads: Threads,
  ) {
    for (const owner of OWNERS) downloads.offer(`${owner}-calendar`, (request) => this.write(owner, request));
  }

  /** With the holder's key, if there is a holder. */
  async address(owner: Owner, id: string, holder: Actor | null): Promise<string> {
    const path = pathOf(owner, id);
    return holder ? `${path}?key=${await this.keys.keyFor(holder.id, path)}` : path;
  }

  /** A cookie counts for nothing here, so that an address gives in a browser just what it will give in an app. */
  private async write(owner: Owner, { id, query, origin }: DownloadRequest): Promise<Download | null> {
    const key = query.get('key');
    const reader = key === null ? null : await this.keys.holderOf(key, pathOf(owner, id));
    if (key !== null && !reader) return null;
    const mayRead = owner === 'player' ? reader?.id === id : await this.privacy.sees(reader, owner, id);
    if (!mayRead) return null;

    const { where, partOf } = await this.select(owner, id);
    // A team's feed, like its page, must not lead a stranger to an unlisted league.
    const isShown = (season: string): Promise<boolean> =>
      this.privacy[owner === 'team' ? 'lists' : 'sees'](reader, 'season', season);
    const listings = await this.listings.find(where, isShown, origin);
    const events = listings.flatMap((listing) => describeEntry(listing, partOf(listing.entry)) ?? []);
    const feed = { name: `${await this.names.load(id)} fixtures`, events };
    const calendar =
      events.length > MOST_WRITTEN_IN_PLACE
        ? await this.threads.run('writeCalendar', feed, WRITING)
        : writeCalendar(feed);
    return { name: feed.name, calendar };
  }

  private async select(owner: Owner, id: string): Promise<Selection> {
    if (owner === 'league') return { where: { season: await this.seasonsOf([id]) }, partOf: () => 'fixture' };
    if (owner === 'team') {
      return {
        where: { OR: [{ home: id }, { away: id }, { dutyTeam: id }] },
        partOf: ({ home, away }) => (home === id || away === id ? 'fixture' : 'planned-duty'),
      };
    }
    const [joined, organised] = await Promise.all([
      this.teams.joinedBy(id),
      this.tables.read(({ league }) => league.findMany({ where: { organiser: id } })),
    ]);
    const teams = { in: joined.map((team) => team.id) };
    const unnamed = [
      { dutyTeam: teams },
      { dutyTeam: null, season: await this.seasonsOf(organised.map((league) => league.id)) },
    ];
    return {
      where: { OR: [{ home: teams }, { away: teams }, { moderator: id }, { moderator: null, OR: unnamed }] },
      partOf({ home, away, moderator }) {
        if (teams.in.includes(home) || teams.in.includes(away)) return 'fixture';
        return moderator === id ? 'duty' : 'planned-duty';
      },
    };
  }

  private async seasonsOf(leagues: readonly string[]): Promise<{ in: string[] }> {
    const seasons = await Promise.all(leagues.map((league) => this.seasons.ofLeague(league)));
    return { in: seasons.flat().map(({ id }) => id) };
  }
}
