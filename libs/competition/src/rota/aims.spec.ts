import fc from 'fast-check';
import { DAY } from '../calendar/durations';
import { overlap } from '../calendar/fixture-date';
import { seasonRules, type SeasonCommand } from '../season/decide';
import {
  fixtureOf,
  stageOf,
  stagePlan,
  unfinishedFixtures,
  type Season,
  type SeasonFixture,
} from '../season/season';
import { DatedSeason, seasonWith, weekly } from '../testing/calendars';
import { result } from '../testing/results';
import { TEAM_LETTERS } from '../testing/running-season';
import { divisions, groups, roundRobin, stages } from '../testing/settings';
import { swapChoices } from './swaps';

const FORMATS = {
  league: roundRobin(false),
  twice: roundRobin(true),
  swiss: stages({ format: 'swiss', rounds: 3 }),
  knockout: stages({ format: 'knockout' }),
  groups: stages({ format: 'round-robin', groups: 2, qualifiers: 2 }, { format: 'knockout' }),
  divisions: divisions(2, 1),
};
const VENUES = ['Inn', 'Hall', 'Barn'];
const gap = (counts: number[]) => Math.max(...counts) - Math.min(...counts);

const team = fc.record({
  club: fc.nat(3),
  members: fc.integer({ min: 1, max: 4 }),
  venue: fc.constantFrom(null, ...VENUES),
  weekday: fc.constantFrom(2, 2, 4),
});
const plan = fc.record({
  format: fc.constantFrom(...(Object.keys(FORMATS) as (keyof typeof FORMATS)[])),
  field: fc.array(team, { minLength: 6, maxLength: 9 }),
});
type Plan = typeof plan extends fc.Arbitrary<infer Value> ? Value : never;

/** One board a fixture, so that each team's first player plays and the others are free. */
function begin({ format, field }: Plan, { venues = true } = {}): DatedSeason {
  const letters = TEAM_LETTERS.slice(0, field.length);
  const of = (team: string) => field[letters.indexOf(team)]!;
  const season = new DatedSeason({
    teams: format === 'divisions' ? `${letters.slice(0, 3)} ${letters.slice(3)}` : letters,
    settings: { ...FORMATS[format], ...groups({ boards: 1 }) },
    clubOf: (team) => String(of(team).club),
  }).at('2031-01-01T12:00');
  for (const team of letters) season.context.rosters[team]!.splice(of(team).members);
  const homes = [...letters].map((team) => ({
    team,
    venue: of(team).venue,
    weekday: of(team).weekday,
    time: null,
  }));
  season.send({
    type: 'SetCalendar',
    calendar: weekly(venues ? { homes, venues: VENUES.map((name) => ({ name, room: null })) } : {}),
  });
  return season.start();
}

/** Plays the first unfinished fixture, at its date. */
function playNext(season: DatedSeason): void {
  const [next] = unfinishedFixtures(season.state);
  if (!next) return;
  season.at(Math.max(season.context.now, next.date!.times?.startsAt ?? next.date!.playBy));
  season.record(next, next.home < next.away ? result(1, 0) : result(0, 1));
}

/** The rulebook's first two aims, worked out the long way. */
function canServe({ state, context }: DatedSeason, player: string, fixture: SeasonFixture): boolean {
  const { times, venue } = fixture.date!;
  const elsewhere = unfinishedFixtures(state).filter(
    (other) => overlap(other.date?.times, times) && other.date?.venue !== venue,
  );
  const ahead = times &&
    times.endsAt > context.now && { ...times, startsAt: Math.max(times.startsAt, context.now) };
  return (
    ![fixture.home, fixture.away, ...state.withdrawals.map(({ team }) => team)].includes(player[0]!) &&
    !state.away.some(
      (away) =>
        away.player === player && ahead && overlap(ahead, { startsAt: away.from, endsAt: away.until }),
    ) &&
    !elsewhere.some(({ home, away, duty }) => [`${home}1`, `${away}1`, duty?.player].includes(player))
  );
}

const upset = fc.record({
  kind: fc.constantFrom('play', 'play', 'play', 'away', 'away', 'move', 'move', 'swap', 'withdraw'),
  one: fc.nat(99),
  other: fc.nat(99),
  days: fc.nat(20),
});
type Upset = typeof upset extends fc.Arbitrary<infer Value> ? Value : never;

function commandFor(
  { state, context }: DatedSeason,
  { kind, one, other, days }: Upset,
): SeasonCommand | null {
  const pick = <Item>(items: Item[], index: number) => items[index % items.length];
  const fixture = pick(unfinishedFixtures(state), one);
  if (!fixture) return null;
  const player = fixture.duty?.player ?? pick(Object.values(context.rosters).flat(), other)!;
  if (kind === 'withdraw') return { type: 'WithdrawTeam', team: player[0]!, reason: 'why' };
  if (kind === 'away')
    return {
      type: 'NoteAway',
      player,
      from: context.now + other * 1e7,
      until: context.now + other * 1e7 + (days + 1) * DAY,
    };
  if (kind === 'swap')
    return {
      type: 'SwapDuties',
      fixture: fixture.number,
      other: pick(swapChoices(state, fixture.number), other)?.number ?? 0,
    };
  const startsAt = (fixture.date?.times?.startsAt ?? context.now) + (days % 10) * DAY;
  return {
    type: 'RescheduleFixture',
    fixture: fixture.number,
    startsAt,
    venue: pick([null, ...VENUES], other)!,
  };
}

/** Calls `check` after each upset that the rules allow. */
function throughUpsets(
  check: (season: DatedSeason, before: Season, command: SeasonCommand | null) => void,
): void {
  fc.assert(
    fc.property(plan, fc.array(upset, { minLength: 15, maxLength: 25 }), (planned, upsets) => {
      const season = begin(planned);
      for (const next of upsets) {
        const before = season.state;
        const command = next.kind === 'play' ? null : commandFor(season, next);
        if (!command) playNext(season);
        else if (seasonRules.decide(before, command, season.context).ok) season.send(command);
        else continue;
        check(season, before, command);
      }
    }),
    { seed: 11, numRuns: 20, endOnFailure: true },
  );
}

describe('through days away, postponements, swaps and withdrawals, in every format, the rota', () => {
  it('is neutral and available, and asks the organiser only when no team can serve', () =>
    throughUpsets((season) => {
      const { rosters } = season.context;
      const unfinished = unfinishedFixtures(season.state);
      for (const fixture of unfinished) {
        const { team, player } = fixture.duty!;
        if (season.open.includes(fixture)) expect(player).not.toBeNull();
        if (team) {
          expect(
            (player ? [player] : rosters[team]!).some((member) => canServe(season, member, fixture)),
          ).toBe(true);
          continue;
        }
        const wantedThen = unfinished.filter(
          ({ date, duty }) => !duty?.player && overlap(date?.times, fixture.date?.times),
        );
        const idle = Object.entries(rosters).filter(([team]) =>
          wantedThen.every(({ duty }) => duty?.team !== team),
        );
        expect(
          idle.flatMap(([, members]) => members).filter((member) => canServe(season, member, fixture)),
        ).toEqual([]);
      }
    }));

  it('is stable: only a duty that has to move does so, and never a finished one', () =>
    throughUpsets((season, before, command) => {
      if (!command) return;
      const moved = before.fixtures.filter(({ number, duty }) => {
        const now = fixtureOf(season.state, number)!.duty;
        return now && duty?.team && (duty.team !== now.team || (duty.player && duty.player !== now.player));
      });
      expect(moved.filter(({ result }) => result)).toEqual([]);
      if (command.type === 'SwapDuties') expect(moved).toHaveLength(2);
      for (const { number, duty } of moved) {
        const { date } = fixtureOf(season.state, number)!;
        if (command.type === 'WithdrawTeam') expect(duty!.team).toBe(command.team);
        if (command.type === 'NoteAway')
          expect(duty!.player ?? duty!.team).toBe(duty!.player ? command.player : command.player[0]);
        if (command.type === 'RescheduleFixture' && number !== command.fixture) {
          // Another duty gives way only if its holder now has to play elsewhere.
          const cause = fixtureOf(season.state, command.fixture)!;
          expect([cause.home, cause.away]).toContain(duty!.team);
          expect(overlap(cause.date?.times, date?.times)).toBe(true);
        }
      }
    }));
});

describe('with everyone available, the rota', () => {
  const dutiesOf = (fixtures: SeasonFixture[], who: string) =>
    fixtures.filter(({ duty }) => duty?.team === who || duty?.player === who).length;

  it('is even over each stage, between teams and within them', () =>
    fc.assert(
      fc.property(plan, (planned) => {
        const season = begin(planned, { venues: false });
        while (!season.state.ending) playNext(season);
        for (const stage of season.state.stages) {
          const fixtures = season.state.fixtures.filter(
            (fixture) => stageOf(season.state, fixture) === stage && !fixture.playOff,
          );
          const teams = stage.groups.flat();
          if (stagePlan(season.state, stage).format === 'round-robin') {
            expect(gap(teams.map((team) => dutiesOf(fixtures, team)))).toBeLessThanOrEqual(1);
          } else {
            // Nobody can foresee who will meet: the two finalists may be the only teams that have had no duty.
            for (const { round, home, away, duty } of fixtures) {
              const soFar = fixtures.filter((other) => other.round <= round);
              const neutral = teams
                .filter((team) => team !== home && team !== away)
                .map((team) => dutiesOf(soFar, team));
              expect(dutiesOf(soFar, duty!.team!) - Math.min(...neutral)).toBeLessThanOrEqual(1);
            }
          }
          for (const team of teams)
            expect(
              gap(season.context.rosters[team]!.map((member) => dutiesOf(fixtures, member))),
            ).toBeLessThanOrEqual(1);
        }
      }),
      { seed: 12, numRuns: 25, endOnFailure: true },
    ));

  it('leaves no duty with a side’s own club that an exchange could give to another', () =>
    fc.assert(
      fc.property(plan, (planned) => {
        const { state } = begin(planned, { venues: false });
        const club = (team: string) => state.entrants.find((entrant) => entrant.team === team)!.club;
        const shared = (team: string, { home, away }: SeasonFixture) =>
          Number([home, away].map(club).includes(club(team)));
        for (const one of state.fixtures) {
          expect(one.duty?.reason).toBe(shared(one.duty!.team!, one) ? 'same-club' : 'turn');
          const better = swapChoices(state, one.number).filter((other) => {
            const [mine, theirs] = [one.duty!.team!, other.duty!.team!];
            return (
              other.division === one.division &&
              shared(theirs, one) + shared(mine, other) < shared(mine, one) + shared(theirs, other)
            );
          });
          expect(better).toEqual([]);
        }
      }),
      { seed: 13, numRuns: 30, endOnFailure: true },
    ));
});

it('borrows from another division when a fixture’s own has nobody neutral', () => {
  const { state } = seasonWith(null, { teams: 'AB CDE', settings: divisions(2, 0) });
  expect(state.fixtures[0]?.duty).toMatchObject({
    team: expect.stringMatching(/[CDE]/),
    reason: 'from-outside',
  });
});

it('shares out the duties of an individual Swiss of 1,000', () => {
  const teams = Array.from({ length: 1000 }, (_, index) => String.fromCharCode(0x4e00 + index)).join('');
  const season = seasonWith(null, {
    teams,
    members: 1,
    settings: { ...stages({ format: 'swiss' }), ...groups({ boards: 1 }), individual: true },
  });
  expect(season.open.filter(({ home, away, duty }) => [home, away, null].includes(duty!.team))).toEqual([]);
  expect(new Set(season.open.map(({ duty }) => duty?.player)).size).toBe(500);
});
