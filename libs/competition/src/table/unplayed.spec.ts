import { places, stage, type Line } from '../testing/stages';
import { afterRound, isStruck, swissBye, type Stage } from './stage';
import { table, ties } from './table';
import { describeLead, describeTerm } from './wording';

const rowOf = (of: Stage, wanted: string) => table(of).find(({ team }) => team === wanted)!;
const working = (of: Stage, team: string) => {
  const { value, terms } = rowOf(of, team).tieBreaks[0]!;
  return [...terms.map((term) => `${term.value}: ${describeTerm(term, term.opponent)}`), value];
};

describe('unplayed rounds in a Swiss', () => {
  // D leaves after round 1, and B does not turn up in round 2.
  const swiss = (step: Stage['chain'][number]) =>
    stage(
      'ABCD',
      [
        ['AD1', 4, 0],
        ['BC1', 4, 0],
        ['CB2!', 4, 0],
        ['AB3', 2, 2],
      ],
      {
        format: 'swiss',
        chain: ['match-points', step],
        byes: [swissBye(2, 'A', 50), swissBye(3, 'C', 50)],
        withdrawals: [{ team: 'D', round: 1, struck: false }],
        forfeitSpread: 50,
      },
    );

  it('win every board and the season’s figure for spread, as a bye or a forfeit', () => {
    expect(rowOf(swiss('spread'), 'C')).toMatchObject({
      played: 3,
      won: 2,
      matchPoints: 4,
      boardPoints: 8,
      spread: 100,
      scored: 0,
    });
    expect(rowOf(swiss('spread'), 'B').spread).toBe(-50);
  });

  it('are each shown in a Sonneborn-Berger sum, with how they count', () => {
    expect(working(swiss('sonneborn-berger'), 'A')).toEqual([
      '4: Beat D, who count as 2 match points (2 rounds missed at the end count as draws), × 2 taken',
      '10: Bye: counts as an opponent with the team’s own 5 match points, × 2 taken',
      '3: Drew with B, who have 3 match points, × 1 taken',
      17,
    ]);
  });

  it('are the first to be cut from Buchholz, where the team stayed away', () => {
    expect(working(swiss('buchholz-cut-1'), 'B')).toEqual([
      '4: Beat C, who have 4 match points',
      '3: Forfeited against C: counts as an opponent with the team’s own 3 match points. Cut from the sum',
      '5: Drew with A, who have 5 match points',
      9,
    ]);
  });

  it('are not known to a table of an earlier round', () => {
    expect(afterRound(swiss('buchholz'), 1)).toMatchObject({ byes: [], roundsToPair: 2 });
    expect(working(afterRound(swiss('buchholz'), 1), 'A')).toEqual(['0: Beat D, who have 0 match points', 0]);
  });
});

describe('a penalty', () => {
  it('is a term of the total that it comes off', () => {
    const penalties = [{ team: 'A', round: 1, matchPoints: 3, boardPoints: 0 }];
    const [top, bottom] = table(stage('AB', [['AB', 4, 0]], { penalties }));
    expect(bottom).toMatchObject({ team: 'A', matchPoints: -1, boardPoints: 4, penalty: { matchPoints: 3 } });
    expect(top!.lead!.nextTerms.map((term) => [describeTerm(term, term.opponent), term.value])).toEqual([
      ['Beat B', 2],
      ['Penalty', -3],
    ]);
  });
});

describe('a team that withdraws', () => {
  it('is struck before it has played half of its fixtures', () => {
    const { fixtures } = stage('ABCDE', [['AB', 4, 0], ['AC'], ['AD'], ['AE'], ['BC', 4, 0], ['BD'], ['BE']]);
    expect(['A', 'B'].map((team) => isStruck(team, fixtures))).toEqual([true, false]);
  });

  it('takes every result against it away, when it is struck', () => {
    const withdrawals = [{ team: 'C', round: 1, struck: true }];
    expect(places(stage('ABC', [['AC', 4, 0], ['BA', 3, 1], ['BC']], { withdrawals }))).toBe('1B 2A');
  });

  const withdrawals = [{ team: 'A', round: 3, struck: false }];

  it('enters no play-off, and falls below those that do', () => {
    const lines: Line[] = [
      ['AB', 4, 0],
      ['BC', 3, 1],
      ['CA', 3, 1],
    ];
    const level = stage('ABC', lines, { withdrawals, decidingPlaces: [{ place: 1, decides: 'title' }] });
    expect(ties(level)).toMatchObject([{ teams: ['B', 'C'] }]);
    expect(places(level)).toBe('1C 1B 3A');
    expect(describeLead(table(level)[1]!.lead!)).toBe('as a team that has withdrawn enters no play-off');
  });

  it('passes its deciding place down', () => {
    const lines: Line[] = [
      ['AB', 4, 0],
      ['AC', 4, 0],
      ['BC', 2, 2],
    ];
    const level = stage('ABC', lines, { withdrawals, decidingPlaces: [{ place: 1, decides: 'promotion' }] });
    expect(ties(level)).toMatchObject([{ decides: 'promotion', teams: ['B', 'C'] }]);
  });
});
