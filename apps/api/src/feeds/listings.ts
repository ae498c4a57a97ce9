import { Injectable } from '@nestjs/common';
import { Database, type Prisma } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { Names } from '../accounts/names';
import { venueName } from '../calendar/venues';
import { Fixtures } from '../leagues/records/fixtures';
import { Leagues } from '../leagues/records/leagues';
import { isCancelled } from '../leagues/records/records';
import { SeasonStates } from '../leagues/records/season-states';
import { Seasons } from '../leagues/records/seasons';
import { roundNodeOf } from '../leagues/resolvers/rounds';
import type { Listing } from './describe-entry';
import { feedsProjection, type FeedEntry } from './feeds.projection';

const DAY = 86_400_000;
/** A feed reaches this far back, so that it does not grow with every season. */
const PAST_KEPT = 365 * DAY;
/** Long enough for any app to hear of it. After a new draw, the old one would otherwise clutter a calendar for good. */
const CANCELLED_KEPT = 30 * DAY;

/** Finds the dated fixtures of a feed. */
@Injectable()
export class Listings {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly names: Names,
  ) {
    projections.add(feedsProjection);
  }

  /** Those of the seasons that are shown, in order of date. */
  async find(
    where: Prisma.FeedEntryWhereInput,
    isShown: (season: string) => Promise<boolean>,
    origin: string,
  ): Promise<Listing[]> {
    await this.projections.caughtUp(feedsProjection);
    const now = Date.now();
    const entries = await this.database.prisma.feedEntry.findMany({
      where: { ...where, startsAt: { gte: new Date(now - PAST_KEPT) } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    });
    const seasons = [...new Set(entries.map(({ season }) => season))];
    const seen = await Promise.all(seasons.map(isShown));
    const open = entries.filter(({ season }) => seen[seasons.indexOf(season)]);
    const listings = await Promise.all(open.map((entry) => this.listing(entry, origin)));
    return listings.filter(
      ({ entry, fixture }) => !isCancelled(fixture) || now - entry.changedAt.getTime() < CANCELLED_KEPT,
    );
  }

  private async listing(entry: FeedEntry, origin: string): Promise<Listing> {
    const onDuty = entry.moderator ?? entry.dutyTeam;
    const [fixture, season, state, home, away, dutyName, venue] = await Promise.all([
      this.fixtures.load(entry.id),
      this.seasons.load(entry.season),
      this.states.load(entry.season),
      this.names.load(entry.home),
      this.names.load(entry.away),
      onDuty && this.names.load(onDuty),
      venueName(this.names, entry.venue),
    ]);
    const [address, league] = await Promise.all([
      this.leagues.addressOf(season.league),
      this.names.load(season.league),
    ]);
    return {
      entry,
      fixture,
      home,
      away,
      venue,
      onDuty: dutyName && (entry.moderator ? dutyName : `someone from ${dutyName}`),
      occasion: `${league}, ${season.name}, ${roundNodeOf(state, fixture).name}`,
      url: `${origin}/leagues/${address}/seasons/${season.number}/fixtures/${fixture.number}`,
    };
  }
}
