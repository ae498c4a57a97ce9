import type { Calendar, Season } from '@spellkeeper/competition';
import type { Transaction } from '@spellkeeper/ledger';
import type { Names } from '../accounts/names';
import { newId } from '../ledger/new-id';

const PREFIX = 'venue/';

/** How the ids of a season's venues begin. */
export function venuesId(season: string): string {
  return `${PREFIX}${season}/`;
}

export function venueName(names: Names, venue: string | null | undefined): Promise<string | null> {
  return venue?.startsWith(PREFIX) ? names.load(venue) : Promise.resolve(venue ?? null);
}

/** A venue may be someone's home, so the rules and the ledger know it by an id. This translates, within one command. */
export class Venues {
  private constructor(
    private readonly transaction: Transaction,
    private readonly season: string,
    private readonly known: Map<string, string>,
  ) {}

  static async of(transaction: Transaction, id: string, season: Season, names: Names): Promise<Venues> {
    const used = new Set([
      ...(season.calendar?.venues ?? []).map(({ name }) => name),
      ...season.fixtures.flatMap(({ date, proposal }) => [date?.venue ?? [], proposal?.venue ?? []].flat()),
    ]);
    const named = [...used].map(async (venue) => [venue, (await venueName(names, venue)) ?? venue] as const);
    return new Venues(transaction, id, new Map(await Promise.all(named)));
  }

  nameOf<Venue extends string | null>(venue: Venue): Venue | string {
    return (venue && this.known.get(venue)) ?? venue;
  }

  /** A name that is not the season's is left as it is, for the rules to refuse. */
  find(name: string): string {
    return [...this.known].find(([, known]) => known === name)?.[0] ?? name;
  }

  /** A preview stores no names, so there a new venue goes by its own. */
  findOrAdd(name: string): string {
    const found = this.find(name);
    if (this.known.has(found) || this.transaction.rehearsed) return found;
    const venue = venuesId(this.season) + newId();
    this.transaction.giveName(venue, name);
    this.known.set(venue, name);
    return venue;
  }

  withIds(calendar: Calendar): Calendar {
    const venues = calendar.venues.map(({ name, room }) => ({ name: this.findOrAdd(name), room }));
    const homes = calendar.homes.map((home) => ({ ...home, venue: home.venue && this.find(home.venue) }));
    return { ...calendar, venues, homes, venue: calendar.venue && this.find(calendar.venue) };
  }
}
