import fc from 'fast-check';
import { RunningSeason, TEAM_LETTERS } from '../testing/running-season';
import { roundRobin } from '../testing/settings';

const gap = (counts: number[]) => Math.max(...counts) - Math.min(...counts);
const dutiesOf = ({ state }: RunningSeason, who: string) =>
  state.fixtures.filter(({ duty }) => duty?.team === who || duty?.player === who).length;

const FIELDS = Array.from({ length: 22 }, (_, index) => index + 3).flatMap((size) => [
  { size, doubleRoundRobin: false },
  { size, doubleRoundRobin: true },
]);

describe('the Moderator rota', () => {
  it.each(FIELDS)(
    'is neutral and even for $size teams (double: $doubleRoundRobin)',
    ({ size, doubleRoundRobin }) => {
      const teams = TEAM_LETTERS.slice(0, size);
      // One big club, so that the wish for another club pulls hard against evenness.
      const clubOf = (team: string) => (teams.indexOf(team) < size / 2 ? 'big' : team);
      const season = new RunningSeason({ teams, settings: roundRobin(doubleRoundRobin), clubOf }).start();
      const partial = season.state.fixtures.filter(
        ({ duty, home, away }) => !duty?.team || [home, away].includes(duty.team),
      );
      expect(partial).toEqual([]);
      expect(gap([...teams].map((team) => dutiesOf(season, team)))).toBeLessThanOrEqual(1);
    },
  );

  it('is even between teams and within them, whatever the clubs and rosters, through any play-off', () => {
    const team = fc.record({ club: fc.nat(3), members: fc.integer({ min: 1, max: 7 }) });
    fc.assert(
      fc.property(fc.array(team, { minLength: 3, maxLength: 9 }), fc.boolean(), (field, doubleRoundRobin) => {
        const teams = TEAM_LETTERS.slice(0, field.length);
        const clubOf = (team: string) => String(field[teams.indexOf(team)]!.club);
        const season = new RunningSeason({
          teams,
          members: 7,
          settings: roundRobin(doubleRoundRobin),
          clubOf,
        });
        const rosters = Object.values(season.context.rosters);
        rosters.forEach((roster, index) => roster.splice(field[index]!.members));
        season.start().playRounds();
        while (season.open[0])
          season.score(season.open[0].home + season.open[0].away, 3, 1, { playOff: true });

        expect(gap([...teams].map((team) => dutiesOf(season, team)))).toBeLessThanOrEqual(1);
        for (const roster of rosters)
          expect(gap(roster.map((member) => dutiesOf(season, member)))).toBeLessThanOrEqual(1);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('takes a team from another club wherever evenness allows', () => {
    const clubOf = (team: string) => String(Math.floor(TEAM_LETTERS.indexOf(team) / 2));
    const { state } = new RunningSeason({ teams: 'ABCDEFGH', clubOf }).start();
    for (const { home, away, duty } of state.fixtures)
      expect([home, away].map(clubOf)).not.toContain(clubOf(duty!.team!));
  });

  it('says so when it cannot', () => {
    const { state } = new RunningSeason({ teams: 'ABC', clubOf: () => 'one' }).start();
    expect(state.fixtures.map(({ duty }) => duty?.reason)).toEqual(['same-club', 'same-club', 'same-club']);
  });

  it('prefers the resting team', () => {
    const { state, events } = new RunningSeason({ teams: 'ABCDEFG' }).start();
    const resting = events.flatMap((event) => (event.type === 'RoundScheduled' ? event.byes : []));
    for (const { round, duty } of state.fixtures) expect(duty?.team).toBe(resting[round - 1]);
  });

  it('prefers a member who is unlikely to be playing', () => {
    const season = new RunningSeason({ teams: 'ABCD', members: 5 }).start();
    expect(season.open.map(({ duty }) => duty?.player?.[1])).toEqual(['5', '5']);
  });

  it.each([false, true])(
    'falls to the organiser when there are only two teams (double: %s)',
    (doubleRoundRobin) => {
      const season = new RunningSeason({ teams: 'AB', settings: roundRobin(doubleRoundRobin) })
        .start()
        .playRounds('AB');
      for (const { duty } of season.state.fixtures) {
        expect(duty).toEqual({ team: null, player: 'organiser', reason: 'no-neutral-team' });
      }
    },
  );

  it('falls to the organiser when the only other team’s members all play in the fixture', () => {
    const season = new RunningSeason({ teams: 'ABC' });
    season.context.rosters.A = ['B1'];
    expect(season.start().open[0]?.duty).toEqual({
      team: null,
      player: 'organiser',
      reason: 'no-neutral-member',
    });
  });

  it('returns from the organiser to a team, once, when someone joins it', () => {
    const season = new RunningSeason({ teams: 'ABC', members: 0 }).start();
    expect(season.open[0]?.duty?.player).toBe('organiser');
    season.context.rosters.A = ['A1'];
    season.send({ type: 'AdvanceSeason' });
    expect(season.open[0]?.duty).toEqual({ team: 'A', player: 'A1', reason: 'turn' });
    expect(season.send({ type: 'AdvanceSeason' })).toEqual([]);
  });

  it('moves only the duties that a team cannot do', () => {
    const season = new RunningSeason({ teams: 'ABCDEFGH' }).start();
    const before = season.state.fixtures;
    const emptied = before[0]!.duty!.team!;
    season.context.rosters[emptied] = [];
    season.send({ type: 'AdvanceSeason' });
    const moved = season.state.fixtures.filter(({ duty }, index) => duty !== before[index]!.duty);
    expect(moved).toMatchObject([{ number: 1, duty: { reason: 'stand-in', player: expect.any(String) } }]);
  });

  it('replaces a Moderator who joins one of the two teams', () => {
    const season = new RunningSeason({ teams: 'ABC' }).start();
    season.context.rosters.B!.push('A1');
    expect(season.send({ type: 'AdvanceSeason' })).toMatchObject([
      { type: 'ModeratorAssigned', player: 'A2' },
    ]);
  });

  it('is the same for the same history', () => {
    const run = () => new RunningSeason({ teams: 'ABCDEF' }).start().playRounds('AB').events;
    expect(run()).toEqual(run());
  });
});
