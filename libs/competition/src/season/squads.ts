import { appointmentFor } from '../calendar/fixture-date';
import type { FixtureEvent, SeasonEvent } from '../events';
import type { FixtureBrief, SquadMember } from '../fixture/fixture';
import { withdrawalOf, withdrawnSides } from '../mishaps/absentees';
import { bySide, SIDES } from '../result';
import { bookingsIn } from './bookings';
import { formerNames } from './claims';
import { fixtureOf, roundOf, stageOf, type Rosters, type Season, type StageKey } from './season';

/** What a season asks of one of its fixtures now. Null if it is not to be played, or not yet. */
export function briefFor(season: Season, number: number, rosters: Rosters): FixtureBrief | null {
  const fixture = fixtureOf(season, number);
  const round = fixture && roundOf(season, fixture);
  // A round that was undone may have left its number to another.
  if (!round?.terms || !round.fixtures.includes(number) || !fixture || fixture.standing === 'called-off')
    return null;
  if (fixture.walkover) return null;
  const withdrawal = withdrawalOf(season, fixture.home) ?? withdrawalOf(season, fixture.away);
  const together = season.rounds.filter((other) => other.number === round.number);

  const barOn = (player: string, team: string): SquadMember['bar'] => {
    if (fixture.playOff && !isRegistered(season, fixture, player, team)) return 'joined-late';
    return together.every((other) => (bookingsIn(other).get(player) ?? team) === team) ? null : 'booked';
  };
  const member = (player: string, team: string): SquadMember => {
    const formerly = formerNames(season, player);
    // Someone who was seated under a name sees the round out under it, and so cannot be given a second seat.
    const seatedAs = formerly.find((name) => bookingsIn(round).get(name) === team) ?? player;
    return { player: seatedAs, bar: barOn(player, team), ...(formerly.length > 0 && { formerly }) };
  };
  const teams = bySide((side) => fixture[side]);
  return {
    teams,
    ...(withdrawal && { withdrawn: { absent: withdrawnSides(season, fixture), reason: withdrawal.reason } }),
    terms: round.terms,
    appointment: fixture.date && appointmentFor(fixture.date, round.terms),
    squads: bySide((side) => (rosters[teams[side]] ?? []).map((player) => member(player, teams[side]))),
  };
}

/** The last round may also be the first, and open before anyone has joined. So having been fielded counts too. */
function isRegistered(season: Season, stage: StageKey, player: string, team: string): boolean {
  if (stageOf(season, stage)?.registered?.[team]?.includes(player)) return true;
  return season.rounds.some((round) => !round.playOff && bookingsIn(round).get(player) === team);
}

/**
 * What the season must store together with a fixture's events. Players are booked as their line-ups become public,
 * and not before, or a refusal elsewhere would give a hidden line-up away.
 */
export function noteInSeason(season: Season, number: number, events: readonly FixtureEvent[]): SeasonEvent[] {
  const fixture = fixtureOf(season, number);
  if (!fixture) return [];
  const { division, round } = fixture;
  const booked = events.flatMap((event): SeasonEvent[] => {
    if (event.type === 'PlayerSubstituted') {
      return [{ type: 'PlayersBooked', division, round, team: fixture[event.side], players: [event.on] }];
    }
    if (event.type !== 'LineUpsClosed' && event.type !== 'BoardRuled') return [];
    return SIDES.flatMap((side) => {
      const players = event.type === 'BoardRuled' ? event.players[side] : event.lineUps[side].flat();
      return players.length > 0
        ? [{ type: 'PlayersBooked', division, round, team: fixture[side], players }]
        : [];
    });
  });
  const begins = !(fixture.began && season.playBegan) && events.some((event) => isPlay(event, events));
  return begins ? [...booked, { type: 'FixtureBegan', fixture: number }] : booked;
}

const PLAY: readonly FixtureEvent['type'][] = [
  'BoardStarted',
  'ResultsEntered',
  'TotalsEntered',
  'ForfeitDeclared',
  'BoardsGivenUp',
];

/** A board that is forfeited as it is seated, for an empty seat, is nobody's doing. */
function isPlay(event: FixtureEvent, together: readonly FixtureEvent[]): boolean {
  if (event.type !== 'BoardDecided') return PLAY.includes(event.type);
  return !together.some((other) => other.type === 'BoardSeated' && other.board === event.board);
}
