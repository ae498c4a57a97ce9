import { fold } from '@spellkeeper/decider';
import type { Outage } from '@spellkeeper/game';
import { fixtureRules, type FixtureCommand } from '../fixture/decide';
import { lastCall, type Fixture } from '../fixture/fixture';
import type { Side } from '../result';
import { termsOf } from '../season/settings';
import { groups, SETTINGS } from '../testing/settings';
import type { Appointment } from './attendance';
import { DAY, HOUR, MINUTE } from './durations';
import { attendanceIsDue } from './keeping-dates';

const START = 3 * DAY;
const squad = (players: string) => [...players].map((player) => ({ player, bar: null }));

function on(startsAt: number, automaticForfeits = true): Appointment {
  const before = { remindAt: startsAt - DAY, checkInAt: startsAt - 15 * MINUTE };
  const after = { absentAt: startsAt + 30 * MINUTE, endsAt: startsAt + 3 * HOUR };
  return { times: { ...before, startsAt, ...after }, playBy: 20 * DAY, automaticForfeits };
}

class DatedFixture {
  state!: Fixture;
  now = 0;
  outages: Outage[] = [];
  atBoards: Side[] = [];

  constructor(public appointment: Appointment | null = on(START)) {
    this.at(0);
  }

  /** The names of the events that fall due by this time. */
  at(now: number): string[] {
    this.now = now;
    return this.send({ type: 'AdvanceFixture' });
  }

  bothLineUps(): this {
    this.send({ type: 'HandInLineUp', call: 0, side: 'home', by: 'a', lineUp: [['b'], ['a']] });
    this.send({ type: 'HandInLineUp', call: 0, side: 'away', by: 'y', lineUp: [['z'], ['y']] });
    this.at(this.now);
    return this;
  }

  /** As far as the opening of check-in, with these sides checked in. */
  arrive(...sides: Side[]): this {
    this.bothLineUps().at(START - 15 * MINUTE);
    for (const side of sides) this.send({ type: 'CheckIn', side, by: side });
    return this;
  }

  send(command: FixtureCommand): string[] {
    const { now, outages, appointment, state = null } = this;
    const decision = fixtureRules.decide(state, command, {
      now,
      outages,
      gameFor: (board) => `game-${board}`,
      ...(state && attendanceIsDue(state, now) && { sidesAtBoards: this.atBoards }),
      brief: {
        teams: { home: 'H', away: 'A' },
        terms: { ...termsOf(SETTINGS), ...groups({ boards: 2 }) },
        squads: { home: squad('ab'), away: squad('yz') },
        appointment,
      },
    });
    if (!decision.ok) throw new Error(decision.refusal.message);
    this.state = fold(fixtureRules.evolve, state, decision.events)!;
    return decision.events.map(({ type }) => type);
  }
}

describe('a dated fixture', () => {
  it('reminds once, and seats its boards only when check-in opens', () => {
    const fixture = new DatedFixture().bothLineUps();
    expect(fixture.at(START - DAY - 1)).toEqual([]);
    expect(fixture.at(START - DAY)).toEqual(['ReminderGiven']);
    expect(fixture.at(START - HOUR)).toEqual([]);
    expect(() => fixture.send({ type: 'CheckIn', side: 'home', by: 'a' })).toThrow('Check-in opens');
    expect(fixture.at(START - 15 * MINUTE)).toEqual(['CheckInOpened', 'BoardSeated', 'BoardSeated']);
  });

  it('wants its line-ups by the start, whatever downtime there was in the days before', () => {
    const fixture = new DatedFixture();
    fixture.outages = [{ from: HOUR, to: 9 * HOUR }];
    fixture.at(DAY);
    expect(lastCall(fixture.state).deadline).toBe(START);
  });

  it('goes to the organiser at its play-by date, once, unless its games are under way', () => {
    const [unplayed, slow] = [new DatedFixture(on(START, false)).arrive(), new DatedFixture().arrive()];
    for (const board of [1, 2]) slow.send({ type: 'NoteBoardStart', board });
    expect(unplayed.at(20 * DAY)).toContain('PlayByPassed');
    expect(unplayed.at(21 * DAY)).toEqual([]);
    expect(slow.at(20 * DAY)).toEqual([]);
  });
});

describe('a side that does not turn up', () => {
  const TIME_UP = START + 30 * MINUTE;

  it('forfeits when the time is up, and no sooner', () => {
    const fixture = new DatedFixture().arrive('away');
    expect(fixture.at(TIME_UP - 1)).toEqual([]);
    fixture.at(TIME_UP);
    expect(fixture.state.result).toMatchObject({ verdict: 'away', boardPoints: { home: 0, away: 2 } });
  });

  it('loses with the other side if neither comes', () => {
    const fixture = new DatedFixture().arrive();
    fixture.at(TIME_UP);
    expect(fixture.state.result?.verdict).toBe('double-forfeit');
  });

  it('is only noted for the officials, unless forfeits are automatic, and may still arrive', () => {
    const fixture = new DatedFixture(on(START, false)).arrive('away');
    expect(fixture.at(TIME_UP)).toEqual(['AttendanceTaken']);
    expect(fixture.state.attendance?.absent).toEqual(['home']);
    fixture.send({ type: 'CheckIn', side: 'home', by: 'a' });
    expect(fixture.state.attendance?.absent).toEqual([]);
  });

  it('is not one with a player ready at a board', () => {
    const fixture = new DatedFixture().arrive('away');
    fixture.atBoards = ['home'];
    expect(fixture.at(TIME_UP)).toEqual(['AttendanceTaken']);
    expect(fixture.state.attendance?.absent).toEqual([]);
  });

  it('gets back the time for which the server was down', () => {
    const fixture = new DatedFixture().arrive('away');
    fixture.outages = [{ from: START, to: START + 10 * MINUTE }];
    expect(fixture.at(TIME_UP)).toEqual(['CheckInExtended']);
    expect(fixture.at(TIME_UP + 10 * MINUTE - 1)).toEqual([]);
    expect(fixture.at(TIME_UP + 10 * MINUTE)).toContain('FixtureDecided');
  });

  it('is left to the officials after an outage that spoilt the evening', () => {
    const fixture = new DatedFixture().arrive('away');
    fixture.outages = [{ from: START, to: START + 8 * HOUR }];
    expect(fixture.at(START + 9 * HOUR)).toEqual(['CheckInExtended', 'AttendanceTaken']);
  });

  it('does not forfeit a board in the moment that it is seated', () => {
    const fixture = new DatedFixture().bothLineUps();
    expect(fixture.at(TIME_UP)).toEqual(['CheckInOpened', 'BoardSeated', 'BoardSeated', 'AttendanceTaken']);
  });
});

describe('a new date', () => {
  it('moves the line-up deadline, and keeps a line-up that is in', () => {
    const fixture = new DatedFixture();
    fixture.send({ type: 'HandInLineUp', call: 0, side: 'home', by: 'a', lineUp: [['b'], ['a']] });
    fixture.appointment = on(START + 7 * DAY);
    fixture.at(HOUR);
    expect(fixture.send({ type: 'PassDeadline', call: 0, deadline: START })).toEqual([]);
    expect(lastCall(fixture.state)).toMatchObject({
      deadline: START + 7 * DAY,
      handedIn: { home: { by: 'a' } },
    });
  });

  it.each([
    ['an hour', HOUR, ['AppointmentChanged']],
    ['a week', 7 * DAY, ['AppointmentChanged', 'LineUpsCalled']],
  ])('asks for closed line-ups again only for another evening: %s later', (_, later, events) => {
    const fixture = new DatedFixture().bothLineUps();
    fixture.appointment = on(START + later);
    expect(fixture.at(HOUR)).toEqual(events);
    expect(fixture.state.calls).toHaveLength(1);
  });

  it('calls off the old date’s forfeit, and wants a new check-in', () => {
    const fixture = new DatedFixture().arrive('away');
    fixture.appointment = on(START + 7 * DAY);
    expect(fixture.at(START + HOUR)).toEqual(['AppointmentChanged']);
    expect(fixture.state.attendance?.checkedIn).toEqual({ home: false, away: false });
  });

  it('can be left open, and then nothing happens until the play-by date', () => {
    const fixture = new DatedFixture();
    fixture.appointment = { ...on(START), times: null };
    fixture.at(HOUR);
    expect(fixture.at(20 * DAY - 1)).toEqual([]);
    expect(fixture.at(20 * DAY)).toEqual(['PlayByPassed']);
  });

  it('is not needed once the calendar is dropped', () => {
    const fixture = new DatedFixture().bothLineUps();
    fixture.appointment = null;
    expect(fixture.at(DAY)).toEqual(['AppointmentChanged', 'BoardSeated', 'BoardSeated']);
  });
});
