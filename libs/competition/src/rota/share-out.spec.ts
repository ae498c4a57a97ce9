import { sum } from '@spellkeeper/decider';
import fc from 'fast-check';
import { shareOut, SUITS } from './share-out';

const TEAMS = [0, 1, 2, 3];
const drawback = fc.constantFrom(...Object.values(SUITS), SUITS.sameClub + SUITS.playing);
const forEachTeam = <Value>(value: fc.Arbitrary<Value>) => fc.array(value, { minLength: 4, maxLength: 4 });

function everyShare([first, ...rest]: number[][]): (number | null)[][] {
  if (!first) return [[]];
  const able = TEAMS.filter((team) => first[team] !== SUITS.never);
  return everyShare(rest).flatMap((share) => (able.length ? able : [null]).map((team) => [team, ...share]));
}

it('finds the evenest share there is, and of those the one with the least drawbacks', () => {
  const duties = fc.array(forEachTeam(drawback), { minLength: 1, maxLength: 7, size: 'max' });
  fc.assert(
    fc.property(duties, forEachTeam(fc.nat(2)), (duties, given) => {
      const badness = (share: (number | null)[]) => {
        const loads = TEAMS.map((team) => given[team]! + share.filter((taker) => taker === team).length);
        const drawbacks = share.map((team, index) => (team === null ? 0 : duties[index]![team]!));
        return sum(loads.map((load) => load ** 2)) * 1e7 + sum(drawbacks);
      };
      const share = shareOut({
        duties,
        teams: TEAMS,
        given: (team) => given[team]!,
        drawbacks: (duty) => (team) => duty[team]!,
      });
      expect(badness(share)).toBe(Math.min(...everyShare(duties).map(badness)));
    }),
    { seed: 3, numRuns: 400 },
  );
});

it('leaves a duty that fits with no team’s others', () => {
  const share = shareOut({
    duties: ['hall', 'inn', 'barn'],
    teams: ['A', 'B'],
    given: () => 0,
    drawbacks: () => () => SUITS.well,
    fits: (_team, _duty, others) => others.length === 0,
  });
  expect(share).toEqual(['A', 'B', null]);
});
