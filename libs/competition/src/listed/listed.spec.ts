import fc from 'fast-check';
import { roundRobin } from '../pairing/berger';
import { countingFixtures } from '../season/season';
import { startFromList } from '../season/set-up';
import { USUAL_STAGES } from '../season/format';
import { pairKey } from '../table/stage';
import { RunningSeason, TEAM_LETTERS } from '../testing/running-season';
import { meetingsLeft } from './meetings-left';

/** Rounds apart by commas, such as "AB CD, AC". */
const listOf = (text) =>
  text
    .split(', ')
    .flatMap((pairs, index) =>
      pairs.split(' ').map(([home, away]) => ({ division: 1, round: index + 1, home, away })),
    );

function startedFrom(text, plan) {
  const season = new RunningSeason(plan);
  const started = startFromList(season.state, listOf(text), season.context);
  if (!started.ok) return started.refusal.code;
  season.append(started.events);
  season.send({ type: 'AdvanceSeason' });
  return season;
}

it('completes any part of a round robin, with nobody twice in a round and every return at the other home', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), fc.boolean(), fc.nat(70), (size, double, kept) => {
      const teams = [...TEAM_LETTERS.slice(0, size)];
      const rounds = roundRobin(teams, { double });
      const whole = rounds.flatMap(({ pairs }, index) =>
        pairs.map((pair) => ({ ...pair, division: 1, round: index + 1 })),
      );
      const listed = whole.slice(0, kept);
      const all = [...listed, ...meetingsLeft(1, teams, listed, double ? 2 : 1)];
      expect(all.map(pairKey).sort()).toEqual(whole.map(pairKey).sort());
      expect(new Set(all.map(({ home, away }) => home + away)).size).toBe(all.length);
      expect(new Set(all.flatMap(({ round, home, away }) => [round + home, round + away])).size).toBe(
        2 * all.length,
      );
      expect(Math.max(...all.map(({ round }) => round))).toBeLessThanOrEqual(rounds.length + 2);
    }),
    { seed: 1 },
  );
});

it('keeps a club’s own list through a change of settings, or refuses the change', () => {
  const season = startedFrom('CA, AB, BC', { teams: 'ABC' });
  const change = (part) =>
    season.send({ type: 'ChangeSeasonSettings', settings: { ...season.state.settings, ...part } });
  change({ lineUpWindowSeconds: 600 });
  expect(countingFixtures(season.state).map(({ home, away, duty }) => home + away + duty.team)).toEqual([
    'CAB',
    'ABC',
    'BCA',
  ]);
  expect(() => change({ drawsAllowed: false })).toThrow('The season has its own fixture list.');
});

it('takes its groups from the list', () => {
  const stages = [{ ...USUAL_STAGES['round-robin'], groups: 2, qualifiers: 1 }, USUAL_STAGES.knockout];
  const plan = {
    teams: 'ABCD',
    settings: { divisions: [{ name: 'One', promoted: 0, relegated: 0, stages }] },
  };
  expect(startedFrom('AB CD', plan).state.stages[0].groups).toEqual([
    ['A', 'B'],
    ['C', 'D'],
  ]);
  expect(startedFrom('AB CD, AC', plan)).toBe('groups-differ');
});
