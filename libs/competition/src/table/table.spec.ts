import { places, stage, type Line } from '../testing/stages';
import { afterRound, type Stage } from './stage';
import { table, ties } from './table';
import { describeLead, formatPoints } from './wording';

const reasons = (of: Stage) => table(of).map(({ lead }) => lead && describeLead(lead));
const TITLE = { decidingPlaces: [{ place: 1, decides: 'title' }] } as const;

describe('a table', () => {
  it('adds up each team’s results', () => {
    const [top] = table(stage('ABC', [['AB', 2.5, 1.5, 900, 850], ['CA', 2, 2, 700, 720], ['BC']], TITLE));
    expect(top).toMatchObject({
      rank: 1,
      team: 'A',
      played: 2,
      won: 1,
      drawn: 1,
      lost: 0,
      matchPoints: 3,
      boardPoints: 4.5,
      spread: 70,
      decides: 'title',
      form: [
        { fixture: 1, fortune: 'won' },
        { fixture: 2, fortune: 'drawn' },
      ],
    });
  });

  it('gives neither side anything for a double forfeit, even where a loss scores', () => {
    const rows = table(stage('AB', [['AB', 0, 0]], { matchPoints: { win: 3, draw: 2, loss: 1 } }));
    expect(rows).toMatchObject([
      { matchPoints: 0, lost: 1 },
      { matchPoints: 0, lost: 1 },
    ]);
  });

  it('has level teams share a rank', () => {
    expect(
      places(
        stage('ABCD', [
          ['AD', 4, 0],
          ['BC', 2, 2],
        ]),
      ),
    ).toBe('1A 2B 2C 4D');
  });

  it('says which step puts each team above the next', () => {
    const lines: Line[] = [
      ['AB', 4, 0],
      ['CD', 2.5, 1.5],
      ['EF', 2, 2, 500, 520],
      ['GH', 2, 2],
    ];
    const drawn = stage('ABCDEFGH', lines, { lots: [...'HGFEDCBA'] });
    expect(places(drawn)).toBe('1A 2C 3F 4H 5G 6E 7D 8B');
    expect(reasons(drawn)).toEqual([
      'on board points, 4 to 2½',
      'on match points, 2 to 1',
      'on spread, 20 to 0',
      'on the drawing of lots',
      'on spread, 0 to −20',
      'on match points, 1 to 0',
      'on board points, 1½ to 0',
      null,
    ]);
  });

  it('keeps the last five results as form', () => {
    const lines = Array.from({ length: 7 }, (): Line => ['AB', 3, 1]);
    expect(table(stage('AB', lines))[0]?.form.map(({ fixture }) => fixture)).toEqual([3, 4, 5, 6, 7]);
  });

  it('can be shown as it was after any round', () => {
    const whole = stage(
      'AB',
      [
        ['AB', 3, 1],
        ['BA', 3, 1],
      ],
      { lots: ['B', 'A'] },
    );
    expect([0, 1, 2].map((round) => places(afterRound(whole, round)))).toEqual(['1A 1B', '1A 2B', '1B 2A']);
  });

  it('writes halves as players do', () => {
    expect([0.5, 10.5, 10].map(formatPoints)).toEqual(['½', '10½', '10']);
  });
});

describe('head-to-head', () => {
  const chain = [
    'match-points',
    'head-to-head',
    'head-to-head-spread',
    'head-to-head-scored',
    'spread',
  ] as const;

  it('counts only the fixtures among the level teams', () => {
    const level = stage(
      'ABCD',
      [
        ['BA', 3, 1, 1, 0],
        ['AC', 3, 1, 99, 0],
        ['DB', 3, 1],
        ['DC', 3, 1],
      ],
      { chain },
    );
    expect(places(level)).toBe('1D 2B 3A 4C');
    expect(reasons(level)[1]).toBe('on head-to-head match points, 2 to 0');
  });

  it('is skipped unless all the level teams have met', () => {
    const level = stage(
      'ABCD',
      [
        ['BA', 3, 1, 1, 0],
        ['AD', 3, 1, 9, 0],
        ['CD', 3, 1, 5, 0],
      ],
      { chain },
    );
    expect(places(level)).toBe('1A 2C 3B 4D');
  });

  it('is one block over the same teams, given again to a smaller group that it leaves level', () => {
    // Over all three, A and B are level on every step of the block. Between the two alone, B won.
    const circle = stage(
      'ABC',
      [
        ['BA', 3, 1, 3, 2],
        ['AC', 3, 1, 2, 0],
        ['CB', 3, 1, 1, 1],
      ],
      { chain },
    );
    expect(places(circle)).toBe('1B 2A 3C');
    expect(reasons(circle)).toEqual([
      'on head-to-head match points, 2 to 0',
      'on head-to-head spread, 1 to −2',
      null,
    ]);
  });
});

describe('the play-off step', () => {
  const tied: Line[] = [
    ['AB', 2, 2],
    ['AC', 4, 0],
    ['BC', 3, 1],
  ];

  it('waits until every fixture has a result', () => {
    const unfinished = stage('ABC', [...tied, ['CA']], TITLE);
    expect(ties(unfinished)).toEqual([]);
    expect(places(unfinished)).toBe('1A 2B 3C');
  });

  it('holds teams level across a deciding place until they have played off', () => {
    expect(ties(stage('ABC', tied, TITLE))).toMatchObject([
      { place: 1, teams: ['A', 'B'], playedOff: false },
    ]);
    expect(places(stage('ABC', [...tied, ['AB*']], TITLE))).toBe('1A 1B 3C');
  });

  it('then ranks them by the play-off, which adds nothing to their totals', () => {
    const settled = stage('ABC', [...tied, ['AB*', 1, 3]], TITLE);
    expect(places(settled)).toBe('1B 2A 3C');
    expect(table(settled)[0]).toMatchObject({ played: 2, matchPoints: 3, lead: { step: 'play-off' } });
  });

  it('is skipped for a tie that decides nothing', () => {
    expect(
      ties(
        stage(
          'ABC',
          [
            ['AB', 3, 1],
            ['AC', 4, 0],
            ['BC', 2, 2],
          ],
          TITLE,
        ),
      ),
    ).toEqual([]);
  });

  it('ranks three by play-off match points, then its board points, then the rest of the chain', () => {
    const drawn: Line[] = [
      ['AB', 2, 2],
      ['AC', 2, 2],
      ['BC', 2, 2, 10, 0],
    ];
    const circle = (points: number): Line[] => [
      ['AB*', 3, 1],
      ['BC*', 3, 1],
      ['CA*', points, 4 - points],
    ];
    expect(places(stage('ABC', [...drawn, ...circle(4)], TITLE))).toBe('1C 2B 3A');
    expect(reasons(stage('ABC', [...drawn, ...circle(4)], TITLE))[0]).toBe(
      'on play-off board points, 5 to 4',
    );
    expect(places(stage('ABC', [...drawn, ...circle(3)], TITLE))).toBe('1B 2A 3C');
  });
});
