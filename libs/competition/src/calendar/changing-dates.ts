import { accept, fold, refuse, valid, type Checked, type Decision, type Refused } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import type { Side } from '../result';
import { advance } from '../season/evolve';
import { fixtureOf, type RoundKey, type Season, type SeasonFixture } from '../season/season';
import { differ } from '../season/settings';
import { isOneDay, type Calendar, type FixtureDate } from './calendar';
import { checkCalendar } from './check-calendar';
import { doubleBooking } from './clashes';
import { DAY, MINUTE } from './durations';
import { dateFrom } from './fixture-date';
import { endOfDay } from './rhythm';
import { redate } from './round-dates';
import { hasBegun, roundsInPlay } from './rounds-in-play';

/** A time and a place for a fixture. With no time, it is postponed until one is found. */
export interface Move {
  readonly fixture: number;
  readonly startsAt: number | null;
  readonly venue: string | null;
}

const FURTHEST_DAYS = 730;
/** In a season with no calendar, how long a fixture that has been moved may go unplayed. */
const UNCALENDARED_PLAY_BY = 28 * DAY;

const ENDED = refuse('season-ended', 'This season has ended.');
const PAST = refuse('date-past', 'That time has already passed.');
const TOO_FAR = refuse('date-too-far', 'A date can be at most two years ahead.');
const NO_PROPOSAL = refuse('no-proposal', 'That proposal no longer stands.');

/** Rounds that have not begun take their dates from the new calendar. A date that was set by hand stays. */
export function setCalendar(season: Season, calendar: Calendar | null, now: number): Decision<SeasonEvent> {
  if (season.ending) return ENDED;
  const teams = season.entrants.map(({ team }) => team);
  const refused = calendar && checkCalendar(calendar, teams, now);
  if (refused) return refused;
  if (!differ(calendar, season.calendar)) return accept();
  const set: SeasonEvent = { type: 'CalendarSet', calendar };
  return accept(set, ...redate(advance(season, set), now, (round) => !hasBegun(round, now)));
}

export function reschedule(season: Season, move: Move, now: number): Decision<SeasonEvent> {
  const date = checkMove(season, move, 'organiser', now);
  return date.ok ? accept({ type: 'FixtureRescheduled', fixture: move.fixture, date: date.value }) : date;
}

export function proposeDate(season: Season, move: Move, side: Side, now: number): Decision<SeasonEvent> {
  const date = checkMove(season, move, 'captains', now);
  const { fixture, startsAt, venue } = move;
  return date.ok ? accept({ type: 'DateProposed', fixture, side, startsAt, venue }) : date;
}

/** The captain says what they agree to, so that a proposal cannot be changed under them. */
export function agreeDate(season: Season, move: Move, now: number): Decision<SeasonEvent> {
  const proposal = fixtureOf(season, move.fixture)?.proposal;
  if (!proposal || proposal.startsAt !== move.startsAt || proposal.venue !== move.venue) return NO_PROPOSAL;
  const date = checkMove(season, move, 'captains', now);
  return date.ok ? accept({ type: 'FixtureRescheduled', fixture: move.fixture, date: date.value }) : date;
}

export function dropProposal(season: Season, fixture: number): Decision<SeasonEvent> {
  return fixtureOf(season, fixture)?.proposal
    ? accept({ type: 'DateProposalDropped', fixture })
    : NO_PROPOSAL;
}

export interface RoundMove {
  readonly division: number;
  readonly round: number;
  readonly startsAt: number;
  /** Rounds of other divisions that go with it, as when a whole match night is moved. */
  readonly alongWith?: readonly RoundKey[];
}

export function moveRounds(season: Season, move: RoundMove, now: number): Decision<SeasonEvent> {
  const rounds = [move, ...(move.alongWith ?? [])];
  if (new Set(rounds.map(({ division }) => division)).size < rounds.length)
    return refuse('division-repeated', 'Two rounds of one division cannot be played at the same time.');
  const events: SeasonEvent[] = [];
  for (const round of rounds) {
    const moved = moveRound(fold(advance, season, events), { ...round, startsAt: move.startsAt }, now);
    if (!moved.ok) return moved;
    events.push(...moved.events);
  }
  return accept(...events);
}

/** Moves a round's unplayed fixtures together. In a one-day event, the rounds after it follow. */
function moveRound(season: Season, move: RoundMove, now: number): Decision<SeasonEvent> {
  const { division, round: number, startsAt } = move;
  const rounds = roundsInPlay(season, division);
  const found = rounds.find(({ round }) => round.number === number);
  if (!found) return refuse('no-such-round', 'There is no such round.');
  const waiting = found.unfinished.filter(({ began }) => !began);
  if (waiting.length === 0)
    return refuse('round-played', 'Every fixture of that round has been played, or has begun.');
  const refused = checkTime(startsAt, now);
  if (refused) return refused;

  if (isOneDay(season.calendar)) {
    if (rounds.some(({ round }) => round.number < number && (round.startsAt ?? 0) >= startsAt)) {
      return refuse('before-earlier-round', 'A round must start after the one before it.');
    }
    // The fixtures lose their old times, so that they take the round's even if it was already due.
    const fixtures = waiting.map(({ number: fixture }) => ({ fixture, date: null }));
    const moved: SeasonEvent = {
      type: 'DatesSet',
      rounds: [{ division, round: number, startsAt }],
      fixtures,
    };
    const later = redate(
      advance(season, moved),
      now,
      (other) => other.round.division === division && other.round.number > number && !hasBegun(other, now),
    );
    return accept(moved, ...later);
  }
  const events: SeasonEvent[] = [];
  for (const { number: fixture, date } of waiting) {
    const decision = reschedule(season, { fixture, startsAt, venue: date?.venue ?? null }, now);
    if (!decision.ok) return decision;
    events.push(...decision.events);
  }
  return accept(...events);
}

function checkMove(
  season: Season,
  move: Move,
  setBy: FixtureDate['setBy'],
  now: number,
): Checked<FixtureDate> {
  const { startsAt, venue } = move;
  const fixture = fixtureOf(season, move.fixture);
  if (fixture?.standing !== 'counts') return refuse('no-such-fixture', 'There is no such fixture to play.');
  if (fixture.result) return refuse('fixture-decided', 'This fixture already has a result.');
  const refused = startsAt === null ? null : checkTime(startsAt, now);
  if (refused) return refused;
  if (
    venue !== null &&
    venue !== fixture.date?.venue &&
    !season.calendar?.venues.some(({ name }) => name === venue)
  ) {
    return refuse('no-such-venue', 'That is not one of the season’s venues.');
  }
  const playBy = playByFor(season, fixture, startsAt, setBy, now);
  if (!playBy.ok) return playBy;
  const date = dateFrom(season.calendar, { startsAt, venue, setBy, playBy: playBy.value }, fixture.date, now);
  const other = doubleBooking(season, fixture, date.times);
  return other
    ? refuse('double-booked', `One of the teams has its round ${other.round} fixture at that time.`)
    : valid(date);
}

/** A date is chosen to the minute, so the present minute still counts. */
function checkTime(startsAt: number, now: number): Refused | null {
  if (startsAt <= now - MINUTE) return PAST;
  return startsAt > now + FURTHEST_DAYS * DAY ? TOO_FAR : null;
}

/** Nobody goes past the play-by date, until it has passed and the organiser decides to allow more time. */
function playByFor(
  { calendar }: Season,
  { date }: SeasonFixture,
  startsAt: number | null,
  setBy: FixtureDate['setBy'],
  now: number,
): Checked<number> {
  const isOverdue = date !== null && date.playBy <= now;
  if (isOverdue && setBy === 'captains') {
    return refuse(
      'past-play-by',
      'The play-by date has passed, so only the organiser can give this fixture a date.',
    );
  }
  if (!calendar) return valid((startsAt ?? now) + UNCALENDARED_PLAY_BY);
  if (!date || isOverdue)
    return valid(endOfDay(calendar, (startsAt ?? now) + calendar.lastsMinutes * MINUTE, calendar.playByDays));
  if (startsAt === null || startsAt < date.playBy) return valid(date.playBy);
  const way =
    setBy === 'captains' ? 'Ask the organiser for more time.' : 'Allow more days in the calendar first.';
  return refuse('past-play-by', `That is after the fixture’s play-by date. ${way}`);
}
