import { resultOfScores } from '../result';
import { readReference } from '../testing/reference';
import { createStage } from './stage';
import { table } from './table';

const { groups } = readReference('worldcup-groups-1994-2022.json');

function tableOf({ matches, standings }) {
  const fixtures = matches.map(({ home, away, homeScore, awayScore }, index) => ({
    number: index + 1,
    round: index + 1,
    home,
    away,
    playOff: false,
    result: resultOfScores({ home: homeScore, away: awayScore }),
  }));
  return table(
    createStage({
      teams: standings.map(({ team }) => team).sort(),
      fixtures,
      matchPoints: { win: 3, draw: 1, loss: 0 },
      chain: [
        'match-points',
        'spread',
        'scored',
        'head-to-head',
        'head-to-head-spread',
        'head-to-head-scored',
      ],
    }),
  );
}

describe('the World Cup’s groups, 1994 to 2022', () => {
  const byGoals = groups.filter(({ decidedBy }) => decidedBy !== 'beyond');

  it('number 62, of which goals decide 61', () => expect([groups.length, byGoals.length]).toEqual([62, 61]));

  it.each(byGoals)('agree in $year, group $group', (group) => {
    expect(tableOf(group)).toMatchObject(
      group.standings.map(({ position, team, points, scored, difference }) => ({
        rank: position,
        team,
        matchPoints: points,
        scored,
        spread: difference,
      })),
    );
  });

  it('leave level the two teams that fair play parted', () => {
    const rows = tableOf(groups.find(({ decidedBy }) => decidedBy === 'beyond'));
    expect(rows.map(({ rank, team }) => `${rank} ${team}`)).toEqual([
      '1 Colombia',
      '2 Japan',
      '2 Senegal',
      '4 Poland',
    ]);
  });
});
