import fc from 'fast-check';
import { roundRobin } from '../pairing/berger';
import { result } from '../testing/results';
import { stage, type Line } from '../testing/stages';
import { createStage, STEPS, type Stage } from './stage';
import { table } from './table';

const marks = (of: Stage) =>
  table(of).map(({ team, settled, prospects }) => {
    const sure = prospects
      .filter(({ settled }) => settled)
      .map(({ holds, decides }) => (holds ? decides : `no ${decides}`));
    return [team, ...(settled ? ['settled'] : []), ...sure].join(' ');
  });
const TITLE = { decidingPlaces: [{ place: 1, decides: 'title' }] } as const;

describe('a place is marked as settled', () => {
  it('once nobody can draw level', () => {
    expect(marks(stage('ABC', [['AB', 4, 0], ['AC'], ['BC']], TITLE))).toEqual(['A', 'B', 'C']);
    expect(marks(stage('ABC', [['AB', 4, 0], ['AC', 4, 0], ['BC']], TITLE))).toEqual([
      'A settled title',
      'B no title',
      'C no title',
    ]);
  });

  it('when the two that could catch up must meet each other', () => {
    const lines: Line[] = [['AD', 4, 0], ['AD', 4, 0], ['BD', 4, 0], ['CD', 4, 0], ['BC']];
    const decidingPlaces = [{ place: 2, decides: 'promotion' }] as const;
    expect(marks(stage('ABCD', lines, { decidingPlaces }))).toEqual([
      'A promotion',
      'B',
      'C',
      'D settled no promotion',
    ]);
  });

  it('but not while Swiss rounds to come could undo it', () => {
    const lines: Line[] = [
      ['AB', 4, 0],
      ['AB', 4, 0],
    ];
    const swiss = (roundsToPair: number) =>
      marks(stage('AB', lines, { ...TITLE, format: 'swiss', roundsToPair }));
    expect([swiss(2)[0], swiss(1)[0]]).toEqual(['A', 'A settled title']);
  });

  it('nor while it waits on a play-off or on lots', () => {
    expect(marks(stage('AB', [['AB', 2, 2]], TITLE))).toEqual(['A', 'B']);
    expect(marks(stage('AB', [['AB', 2, 2, 1, 0]], { chain: ['lots', 'spread'] }))).toEqual(['A', 'B']);
  });
});

describe('a mark is never wrong', () => {
  // With the double forfeit, which is a result like any other.
  const RESULTS = [result(1, 0, 9, 0), result(0, 1, 0, 7), result(0.5, 0.5, 3, 3), result(0, 0)];

  const stages = fc
    .record({
      teams: fc.constantFrom('ABCD', 'ABCDE').map((teams) => [...teams]),
      results: fc.array(fc.constantFrom(...RESULTS, ...RESULTS.slice(0, 2)), {
        minLength: 10,
        maxLength: 10,
      }),
      open: fc.uniqueArray(fc.nat(5), { maxLength: 3 }),
      first: fc.constantFrom('match-points', 'match-points', 'board-points', 'wins', 'spread'),
      steps: fc.shuffledSubarray([...STEPS], { maxLength: 3 }),
      format: fc.constantFrom('round-robin', 'swiss'),
      matchPoints: fc.constantFrom(
        { win: 2, draw: 1, loss: 0 },
        { win: 3, draw: 1, loss: 0 },
        { win: 3, draw: 2, loss: 1 },
      ),
      withdrawals: fc.subarray([
        { team: 'A', round: 1, struck: false },
        { team: 'E', round: 1, struck: true },
      ]),
      penalties: fc.subarray([{ team: 'B', round: 1, matchPoints: 3, boardPoints: 1 }]),
    })
    .map(({ results, open, first, steps, ...parts }) =>
      createStage({
        ...parts,
        chain: [...new Set([first, ...steps])],
        decidingPlaces: [
          { place: 1, decides: 'title' },
          { place: 2, decides: 'relegation' },
        ],
        fixtures: roundRobin(parts.teams)
          .flatMap(({ pairs }, round) => pairs.map((pair) => ({ ...pair, round: round + 1, playOff: false })))
          .map((fixture, index) => ({
            ...fixture,
            number: index + 1,
            result: open.includes(index) ? null : results[index]!,
          })),
      }),
    );

  function endings(of: Stage): Stage[] {
    const index = of.fixtures.findIndex(({ result }) => !result);
    if (index === -1) return [of.teams, of.teams.toReversed()].map((lots) => ({ ...of, teams: lots, lots }));
    return RESULTS.flatMap((result) =>
      endings({ ...of, fixtures: of.fixtures.with(index, { ...of.fixtures[index]!, result }) }),
    );
  }

  it('however the remaining fixtures end', () => {
    let earlyMarks = 0;
    fc.assert(
      fc.property(stages, (unfinished) => {
        const isOpen = unfinished.fixtures.some(({ result }) => !result);
        const finals = endings(unfinished).map(table);
        for (const { team, rank, settled, prospects } of table(unfinished)) {
          const rows = finals.map((final) => final.find((row) => row.team === team)!);
          if (settled) expect(new Set(rows.map((row) => row.rank))).toEqual(new Set([rank]));
          prospects.forEach(({ holds, settled }, line) => {
            if (!settled) return;
            expect(new Set(rows.map((row) => row.prospects[line]!.holds))).toEqual(new Set([holds]));
            if (isOpen) earlyMarks++;
          });
        }
      }),
      { seed: 1, numRuns: 150 },
    );
    expect(earlyMarks).toBeGreaterThan(50);
  });
});
