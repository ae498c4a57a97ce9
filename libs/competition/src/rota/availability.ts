import { at } from '@spellkeeper/decider';
import { isNameOnly } from '@spellkeeper/game';
import { hasSeveralVenues } from '../calendar/clashes';
import { overlap, type Span } from '../calendar/fixture-date';
import { SIDES } from '../result';
import { playersNeeded } from '../season/board-terms';
import { bookingsIn } from '../season/bookings';
import { roundOf, unfinishedFixtures, type Rosters, type Season, type SeasonFixture } from '../season/season';
import { listBy } from './list-by';

/** The venue of each person who is expected to be playing at the same time as some fixture. Null is online. */
type Playing = ReadonlyMap<string, readonly (string | null)[]>;

/** Fixtures of one occasion are played at the same time. */
function occasionOf({ date, round }: SeasonFixture): string {
  return date?.times ? `${date.times.startsAt}-${date.times.endsAt}` : `round ${round}`;
}

/** Who can moderate what, given where everyone will be. */
export class Availability {
  private readonly away;
  private readonly needed;
  readonly hasPlaces: boolean;
  private readonly named = new Map<string, SeasonFixture[]>();
  private occasions?: SeasonFixture[][];
  private readonly playing = new Map<string, Playing>();

  constructor(
    private readonly season: Season,
    private readonly rosters: Rosters,
    private readonly now: number,
  ) {
    this.away = listBy(season.away, ({ player }) => player);
    this.needed = playersNeeded(season.settings);
    this.hasPlaces = hasSeveralVenues(season);
  }

  membersOf(team: string): readonly string[] {
    return this.rosters[team] ?? [];
  }

  /** From now on, this person cannot be elsewhere during the fixture. */
  name(player: string, fixture: SeasonFixture): void {
    if (this.hasPlaces) this.named.set(player, [...(this.named.get(player) ?? []), fixture]);
  }

  /**
   * Rosters change, so until a duty needs a name it is enough that its team is not playing in the fixture.
   * A player with no account is never asked, since a Moderator must sign in.
   */
  neutralFor(fixture: SeasonFixture, byName = this.isOpen(fixture)): (player: string) => boolean {
    const involved = new Set(byName ? SIDES.flatMap((side) => this.membersOf(fixture[side])) : []);
    // Someone who has changed teams keeps any seat that they had been given.
    const bookings = bookingsIn(roundOf(this.season, fixture));
    const isSeated = (player: string): boolean =>
      SIDES.some((side) => bookings.get(player) === fixture[side]);
    return (player) => !isNameOnly(player) && !involved.has(player) && !isSeated(player);
  }

  /** Neutral, not away, and not at another venue. */
  ableFor(fixture: SeasonFixture, byName?: boolean): (player: string) => boolean {
    const isNeutral = this.neutralFor(fixture, byName);
    if (this.away.size === 0 && !this.hasPlaces) return isNeutral;
    const wanted = this.whenWanted(fixture);
    const playing = this.hasPlaces && fixture.date?.times ? this.playingDuring(fixture) : null;
    return (player) =>
      isNeutral(player) &&
      !this.away.get(player)?.some(({ from, until }) => overlap(wanted, { startsAt: from, endsAt: until })) &&
      !playing?.get(player)?.some((venue) => venue !== fixture.date?.venue) &&
      !this.named
        .get(player)
        ?.some(
          (other) =>
            overlap(other.date?.times, fixture.date?.times) && other.date?.venue !== fixture.date?.venue,
        );
  }

  /** With no dates, a round's fixtures are taken to be played together. */
  playingDuring(fixture: SeasonFixture): Playing {
    const known = this.playing.get(occasionOf(fixture));
    if (known) return known;
    this.occasions ??= [...listBy(unfinishedFixtures(this.season), occasionOf).values()];
    const times = fixture.date?.times;
    const playing = new Map<string, (string | null)[]>();
    for (const fixtures of this.occasions) {
      const first = at(fixtures, 0);
      if (times ? !overlap(times, first.date?.times) : first.round !== fixture.round) continue;
      for (const other of fixtures) {
        for (const player of [...this.fielded(other, other.home), ...this.fielded(other, other.away)]) {
          playing.set(player, (playing.get(player) ?? []).concat(other.date?.venue ?? null));
        }
      }
    }
    this.playing.set(occasionOf(fixture), playing);
    return playing;
  }

  isOpen(fixture: SeasonFixture): boolean {
    return Boolean(roundOf(this.season, fixture)?.terms);
  }

  /** Until its line-up is known, a team is expected to field the top of its roster. One with no roster yet stands for itself. */
  private fielded(fixture: SeasonFixture, team: string): readonly string[] {
    const members = this.membersOf(team);
    const bookings = bookingsIn(roundOf(this.season, fixture));
    const booked = bookings.size > 0 ? members.filter((member) => bookings.get(member) === team) : [];
    if (booked.length > 0) return booked;
    return members.length > 0 ? members.slice(0, this.needed) : [team];
  }

  /** A fixture that is open and has no date ahead of it, or has run past its date, could need its Moderator now. */
  private whenWanted(fixture: SeasonFixture): Span | null {
    const { date } = fixture;
    const { now } = this;
    if (date?.times && date.times.endsAt > now)
      return { ...date.times, startsAt: Math.max(now, date.times.startsAt) };
    const isUnderWay = this.isOpen(fixture) && (date === null || date.times !== null);
    return isUnderWay ? { startsAt: now, endsAt: now + 1 } : null;
  }
}
