import { sum } from '@spellkeeper/decider';
import fc from 'fast-check';
import { swissBye, type Stage } from '../table/stage';
import { stage } from '../testing/stages';
import { emptySwiss, playSwissRound } from '../testing/swiss';
import { pairSwiss } from './swiss';
import { rematchesIn, swissRequest, type SwissEntrant, type SwissRequest } from './swiss-request';

type Pair = [SwissEntrant, SwissEntrant];

function* everyPairing([first, ...others]: readonly SwissEntrant[]): Generator<Pair[]> {
  if (!first) return yield [];
  for (const [index, partner] of others.entries()) {
    for (const rest of everyPairing(others.toSpliced(index, 1))) yield [[first, partner], ...rest];
  }
}

const balance = ({ sides }: SwissEntrant) => sum(sides.map((side) => (side === 'home' ? 1 : -1)));
const lean = (entrant: SwissEntrant) =>
  4 * balance(entrant) + balance({ ...entrant, sides: entrant.sides.slice(-1) });

/** What is wrong with a round, the gravest first. */
function faults({ entrants }: SwissRequest, pairs: Pair[], resting?: SwissEntrant): number[] {
  const over = (cost: (...pair: Pair) => number) => sum(pairs.map((pair) => cost(...pair)));
  return [
    resting?.byes ?? 0,
    over((one, other) => one.opponents.filter((team) => team === other.team).length),
    Number(resting?.missedRound ?? false),
    resting ? entrants.length - entrants.indexOf(resting) : 0,
    over((one, other) => (one.matchPoints - other.matchPoints) ** 2),
    over((one, other) => Math.abs(lean(one)) + Math.abs(lean(other)) - Math.abs(lean(one) - lean(other))),
  ];
}

function fewestFaults(request: SwissRequest): number[] {
  const { entrants } = request;
  const rounds = (entrants.length % 2 ? entrants : [undefined]).flatMap((resting) =>
    [...everyPairing(entrants.filter((entrant) => entrant !== resting))].map((pairs) =>
      faults(request, pairs, resting),
    ),
  );
  return rounds.reduce((best, next) => {
    const aim = best.findIndex((fault, index) => fault !== next[index]);
    return aim !== -1 && next[aim]! < best[aim]! ? next : best;
  });
}

function expectBest(request: SwissRequest) {
  const { pairs, resting } = pairSwiss(request);
  const entrant = (name: string | null) => request.entrants.find(({ team }) => team === name)!;
  const paired = pairs.map(({ home, away }): Pair => [entrant(home), entrant(away)]);
  expect([...pairs.flatMap(Object.values), ...(resting ? [resting] : [])].sort()).toEqual(
    request.entrants.map(({ team }) => team).sort(),
  );
  expect(faults(request, paired, entrant(resting))).toEqual(fewestFaults(request));
  expect(paired.filter(([home, away]) => lean(home) > lean(away))).toEqual([]);
}

function played(size: number, rounds: number, seed: string): Stage {
  return Array.from({ length: rounds }).reduce<Stage>((so) => playSwissRound(so, seed), emptySwiss(size));
}

describe('a Swiss round', () => {
  it('is the best of all pairings in every round of a small event, even past a full circle', () => {
    for (let size = 1; size <= 9; size++) {
      let event = emptySwiss(size);
      for (let round = 0; round <= size + 1; round++) {
        expectBest(swissRequest(event, `seed ${size}`));
        event = playSwissRound(event, `seed ${size}`);
      }
    }
  });

  it('is the best of all pairings after any history', () => {
    const entrant = fc.record({
      matchPoints: fc.nat(16).map((halves) => halves / 2),
      sides: fc.array(fc.constantFrom('home', 'away'), { maxLength: 5 }),
      byes: fc.constantFrom(0, 0, 1, 2),
      missedRound: fc.boolean(),
    });
    const field = fc.array(entrant, { minLength: 4, maxLength: 8 });
    const meetings = fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(field, meetings, (histories, met) => {
        const entrants = histories.map((history, own) => ({
          ...history,
          team: `T${own}`,
          opponents: met
            .filter((pair) => pair.includes(own))
            .flatMap((pair) => pair.filter((other) => other !== own).map((other) => `T${other}`)),
        }));
        expectBest({ seed: 'any', round: 1, entrants });
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('comes out the same from a stored request, and otherwise from another seed', () => {
    const request = swissRequest(played(21, 2, 'one'), 'one');
    expect(pairSwiss(JSON.parse(JSON.stringify(request)))).toEqual(pairSwiss(request));
    expect(pairSwiss({ ...request, seed: 'two' })).not.toEqual(pairSwiss(request));
  });

  it('gives each of 7 teams one bye in 7 rounds', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { byes, teams } = played(7, 7, `seed ${seed}`);
      expect(byes.map(({ team }) => team).sort()).toEqual(teams);
    }
  });

  it('passes the bye over a late entrant, and leaves out a team that has withdrawn', () => {
    const event = stage(
      'ABCDEF',
      [
        ['AB1', 4, 0, 9, 0],
        ['CD1', 4, 0, 1, 0],
      ],
      {
        format: 'swiss',
        byes: [swissBye(1, 'E')],
        withdrawals: [{ team: 'C', round: 1, struck: false }],
      },
    );
    const { pairs, resting } = pairSwiss(swissRequest(event, 'any'));
    expect(resting).toBe('B');
    expect(pairs.map((pair) => Object.values(pair).sort().join(''))).toEqual(['AE', 'DF']);
  });

  it('can be checked for rematches when it is made by hand', () => {
    const request = swissRequest(stage('ABCD', [['AB1', 4, 0]], { format: 'swiss' }), 'any');
    const pairs = [
      { home: 'B', away: 'A' },
      { home: 'C', away: 'D' },
    ];
    expect(rematchesIn(request, pairs)).toEqual([pairs[0]]);
  });
});
