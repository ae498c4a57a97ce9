import type { SeasonCommand } from '../season/decide';
import { fixtureOf, type SeasonFixture } from '../season/season';
import { briefFor } from '../season/squads';
import { moment, oneDay, seasonWith, weekly } from '../testing/calendars';
import { playByForm } from '../testing/playing-on';
import { result } from '../testing/results';
import type { RunningSeason } from '../testing/running-season';
import { divisions, groups, stages } from '../testing/settings';
import { clashesIn } from './clashes';
import { DAY } from './durations';
import { nextMoment } from './opening';

const text = (at?: number | null) => (at == null ? null : new Date(at).toISOString().slice(5, 16));
const roundDates = ({ state }: RunningSeason) => state.rounds.map(({ startsAt }) => text(startsAt));
const openRounds = ({ state }: RunningSeason) =>
  state.rounds.flatMap(({ terms, number }) => (terms ? number : []));
const fixture = ({ state }: RunningSeason, number: number) => fixtureOf(state, number)!;
const startOf = ({ date }: SeasonFixture) => text(date?.times?.startsAt);
const to = (fixture: number, when: string | null, venue: string | null = null) => ({
  fixture,
  startsAt: when ? moment(`2031-${when}`) : null,
  venue,
});
const move = (...where: Parameters<typeof to>): SeasonCommand => ({
  type: 'RescheduleFixture',
  ...to(...where),
});

describe('a weekly league', () => {
  it('dates every division’s rounds alike, and allows a week after the last', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD EFGH', settings: divisions(2, 1) });
    const weeks = ['01-07T19:30', '01-14T19:30', '01-21T19:30'];
    expect(roundDates(season)).toEqual([...weeks, ...weeks]);
    expect(new Set(season.state.fixtures.map(({ date }) => text(date?.playBy)))).toEqual(
      new Set(['01-28T23:59']),
    );
  });

  it('opens each round in time for line-ups, whether or not the last has ended', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD' });
    expect(text(nextMoment(season.state, season.context.now))).toBe('01-04T19:30');
    expect(openRounds(season.at('2031-01-04T19:29'))).toEqual([]);
    expect(openRounds(season.at('2031-01-04T19:30'))).toEqual([1]);
    expect(openRounds(season.at('2031-01-11T19:30'))).toEqual([1, 2]);
    expect(openRounds(playByForm(season))).toEqual([1, 2]);
  });

  it('begins on the next of its days if the first has gone by', () => {
    expect(roundDates(seasonWith(weekly({ firstDay: '2030-12-24' }), { teams: 'AB' }))).toEqual([
      '01-07T19:30',
    ]);
  });

  it('plays each fixture at its home team’s venue, on that team’s night', () => {
    const homes = [{ team: 'A', venue: 'Inn', weekday: 4, time: '20:00' }];
    const venues = [
      { name: 'Inn', room: 1 },
      { name: 'Hall', room: 2 },
    ];
    const season = seasonWith(weekly({ homes, venues, venue: 'Hall' }), { teams: 'ABCD' });
    expect(season.state.fixtures.slice(0, 2).map((one) => [one.home, startOf(one), one.date?.venue])).toEqual(
      [
        ['A', '01-09T20:00', 'Inn'],
        ['B', '01-07T19:30', 'Hall'],
      ],
    );
    expect(clashesIn(season.state)).toEqual([]);
  });

  it('warns when two fixtures want one room, until one of them moves clear', () => {
    const season = seasonWith(weekly({ venues: [{ name: 'Inn', room: 1 }], venue: 'Inn' }), {
      teams: 'ABCD',
    });
    const firstClash = () => clashesIn(season.state).map(({ at, fixtures }) => [text(at), ...fixtures])[0];
    expect(firstClash()).toEqual(['01-07T19:30', 1, 2]);
    season.send(move(1, '01-07T22:29', 'Inn'));
    expect(firstClash()).toEqual(['01-07T22:29', 1, 2]);
    season.send(move(1, '01-07T22:30', 'Inn'));
    expect(firstClash()).toEqual(['01-14T19:30', 3, 4]);
  });

  it('needs no room, and no punctuality, for games that are played over days', () => {
    const settings = groups({ boards: 4, clock: { per: 'hand', seconds: 86_400 } });
    const season = seasonWith(weekly({ venues: [{ name: 'Inn', room: 1 }], venue: 'Inn' }), {
      teams: 'ABCD',
      settings,
    }).at('2031-01-05T00:00');
    expect(clashesIn(season.state)).toEqual([]);
    const times = briefFor(season.state, 1, {})?.appointment?.times;
    expect([text(times?.checkInAt), text(times?.absentAt)]).toEqual(['01-06T19:30', '01-08T19:30']);
  });
});

describe('a round that appears later', () => {
  const swiss = { teams: 'ABCDEF', settings: stages({ format: 'swiss', rounds: 3 }) };

  it('takes the next free date, and has a play-by date of its own', () => {
    const season = seasonWith(weekly({ skipped: [{ from: '2031-01-14', to: '2031-01-14' }] }), swiss);
    playByForm(season.at('2031-01-07T22:00'));
    expect(roundDates(season)).toEqual(['01-07T19:30', '01-21T19:30']);
    expect(text(fixture(season, 4).date?.playBy)).toBe('01-28T23:59');
  });

  it('passes over a date that would come with less than a day’s notice', () => {
    const season = playByForm(seasonWith(weekly(), swiss).at('2031-01-14T12:00'));
    expect(roundDates(season).at(-1)).toBe('01-21T19:30');
  });

  it('keeps its date when it is paired again on the day', () => {
    const season = playByForm(seasonWith(weekly(), swiss).at('2031-01-07T22:00')).at('2031-01-14T12:00');
    season.send({ type: 'PairRoundAgain', division: 1, round: 2 });
    expect(season.open.map(startOf)).toEqual(Array(3).fill('01-14T19:30'));
  });

  it('may be a play-off', () => {
    const season = seasonWith(weekly(), { teams: 'AB' }).at('2031-01-07T22:00');
    season.score('AB', 2, 2);
    expect(season.state.fixtures.map((one) => [one.playOff, startOf(one)])).toEqual([
      [false, '01-07T19:30'],
      [true, '01-14T19:30'],
    ]);
  });
});

describe('a one-day event', () => {
  it('holds a round for the one before, and runs late only when it must', () => {
    const season = seasonWith(oneDay(), { teams: 'ABCDEF' }).at('2031-01-11T09:00').at('2031-01-11T10:40');
    playByForm(season, ({ round }) => round === 1);
    expect(roundDates(season).slice(0, 3)).toEqual(['01-11T10:00', '01-11T11:00', '01-11T12:00']);
    expect(openRounds(season.at('2031-01-11T12:10'))).toEqual([1, 2]);
    playByForm(season, ({ round }) => round === 2);
    expect(roundDates(season).slice(2)).toEqual(['01-11T12:15', '01-11T13:15', '01-11T14:15']);
    expect(season.open.map(startOf)).toEqual(Array(3).fill('01-11T12:15'));
  });

  it('takes its later rounds along when one is moved', () => {
    const season = seasonWith(oneDay(), { teams: 'ABCD' });
    season.send({ type: 'MoveRound', division: 1, round: 2, startsAt: moment('2031-01-11T13:30') });
    expect(season.state.fixtures.map(startOf).filter((_, index) => index % 2)).toEqual([
      '01-11T10:00',
      '01-11T13:30',
      '01-11T14:30',
    ]);
  });
});

describe('a change of calendar in mid-season', () => {
  it('moves only the rounds that have not begun, and no date that was set by hand', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD' }).at('2031-01-07T20:00');
    season.send(move(3, '01-16T19:30'));
    season.send({ type: 'SetCalendar', calendar: weekly({ every: 14, time: '20:30', graceMinutes: 5 }) });
    expect(season.state.fixtures.map(startOf)).toEqual([
      '01-07T19:30',
      '01-07T19:30',
      '01-16T19:30',
      '01-21T20:30',
      '02-04T20:30',
      '02-04T20:30',
    ]);
    expect([1, 4].map((number) => text(fixture(season, number).date?.times?.absentAt))).toEqual([
      '01-07T20:00',
      '01-21T20:35',
    ]);
    expect(text(fixture(season, 1).date?.playBy)).toBe('02-11T23:59');
  });

  it('reaches the fixtures of a team that withdrew, in case it comes back', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD' });
    season.send({ type: 'WithdrawTeam', team: 'A', reason: 'why' });
    season.send({ type: 'SetCalendar', calendar: weekly({ firstDay: '2031-02-04' }) });
    season.send({ type: 'ReinstateTeam', team: 'A', reason: 'why' });
    expect(season.state.fixtures.slice(0, 2).map(startOf)).toEqual(['02-04T19:30', '02-04T19:30']);
  });

  it('can give a season its first dates, or take them away', () => {
    const season = seasonWith(null, { teams: 'ABCD' });
    season.record(season.open[0]!, result(3, 1));
    season.send({ type: 'SetCalendar', calendar: weekly() });
    expect(roundDates(season)).toEqual([null, '01-07T19:30', '01-14T19:30']);
    season.send({ type: 'SetCalendar', calendar: null });
    expect(season.state.fixtures.filter(({ date }) => date)).toEqual([]);
    expect(playByForm(season).state.ending).not.toBeNull();
  });
});

describe('a postponement', () => {
  it.each([
    ['with', weekly()],
    ['without', null],
  ])('holds up no later round, %s a calendar', (_, calendar) => {
    const season = seasonWith(calendar, { teams: 'ABCD' });
    season.send(move(1, null));
    playByForm(season.at('2031-01-21T19:30'), ({ number }) => number > 1);
    expect(season.open.map(({ number }) => number)).toEqual([1]);
    expect(season.state.ending).toBeNull();
    expect(playByForm(season).state.ending).not.toBeNull();
  });

  it('needs the other captain to agree to the very proposal that they saw', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD' });
    season.send({ type: 'ProposeDate', side: 'home', ...to(1, '01-09T19:30') });
    season.send({ type: 'ProposeDate', side: 'home', ...to(1, '01-10T19:30') });
    expect(startOf(fixture(season, 1))).toBe('01-07T19:30');
    expect(() => season.send({ type: 'AgreeDate', ...to(1, '01-09T19:30') })).toThrow('no longer stands');
    season.send({ type: 'AgreeDate', ...to(1, '01-10T19:30') });
    expect(fixture(season, 1)).toMatchObject({ proposal: null, date: { setBy: 'captains' } });
    expect(startOf(fixture(season, 1))).toBe('01-10T19:30');
  });

  it('may bring a fixture forward, which opens its round alone', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD' });
    season.send(move(5, '01-02T19:30'));
    expect(openRounds(season)).toEqual([3]);
  });

  it.each([
    ['01-29T00:00', null, 'after the fixture’s play-by date'],
    ['01-14T21:00', null, 'its round 2 fixture at that time'],
    ['01-01T11:00', null, 'already passed'],
    ['01-09T19:30', 'Moon', 'not one of the season’s venues'],
  ])('is refused for %s at %s', (when, venue, message) => {
    expect(() => seasonWith(weekly(), { teams: 'ABCD' }).send(move(1, when, venue))).toThrow(message);
  });

  it('past the play-by date is the organiser’s alone to grant', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD' }).at('2031-01-29T09:00');
    expect(() => season.send({ type: 'ProposeDate', side: 'home', ...to(1, '02-03T19:30') })).toThrow(
      'only the organiser',
    );
    season.send(move(1, '02-03T19:30'));
    expect(text(fixture(season, 1).date?.playBy)).toBe('02-10T23:59');
  });

  it('can take several divisions’ rounds of one night together', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD EFGH', settings: divisions(2, 1) });
    const night = { type: 'MoveRound', division: 1, round: 1, startsAt: moment('2031-01-09T19:30') } as const;
    expect(() => season.send({ ...night, alongWith: [{ division: 1, round: 2 }] })).toThrow('one division');
    season.send({ ...night, alongWith: [{ division: 2, round: 1 }] });
    const moved = season.state.fixtures.filter((fixture) => startOf(fixture) === '01-09T19:30');
    expect(moved.map(({ division, round }) => `${division}.${round}`)).toEqual(['1.1', '1.1', '2.1', '2.1']);
  });

  it('can take a whole round, on the night, and leaves the others', () => {
    const season = seasonWith(weekly(), { teams: 'ABCD' }).at('2031-01-07T19:45');
    season.send({ type: 'MoveRound', division: 1, round: 1, startsAt: moment('2031-01-28T19:30') });
    expect(season.state.fixtures.map(startOf).slice(0, 3)).toEqual([
      '01-28T19:30',
      '01-28T19:30',
      '01-14T19:30',
    ]);
  });
});

describe('automatic forfeits', () => {
  const automatic = (season: RunningSeason) =>
    season.state.fixtures.map(({ date }) => date?.automaticForfeits);

  it('are off unless the organiser asks for them', () => {
    expect(automatic(seasonWith(weekly(), { teams: 'ABC' }))).toEqual([false, false, false]);
  });

  it('spare a fixture that had less than a day’s notice of them', () => {
    const season = seasonWith(weekly(), { teams: 'ABC' }).at('2031-01-07T12:00');
    season.send({ type: 'SetCalendar', calendar: weekly({ automaticForfeits: true }) });
    expect(automatic(season)).toEqual([false, true, true]);
  });

  it('spare a fixture that is moved at short notice, unless its captains agreed', () => {
    const season = seasonWith(weekly({ automaticForfeits: true }), { teams: 'ABCD' });
    const soon = { startsAt: season.context.now + DAY - 1, venue: null };
    season.send({ type: 'RescheduleFixture', fixture: 1, ...soon });
    season.send({ type: 'ProposeDate', side: 'away', fixture: 2, ...soon });
    season.send({ type: 'AgreeDate', fixture: 2, ...soon });
    expect(automatic(season).slice(0, 2)).toEqual([false, true]);
  });
});
