import { resultOfScores } from '../result';
import { readReference } from '../testing/reference';
import { afterRound, createStage, swissBye } from './stage';
import { table } from './table';

const { players, rounds, standings } = readReference('tsh-event.json');

const event = createStage({
  format: 'swiss',
  teams: players,
  fixtures: rounds
    .flatMap(({ round, games }) => games.map((game) => ({ round, ...game })))
    .map(({ round, first, second, firstScore, secondScore }, index) => ({
      number: index + 1,
      round,
      home: first,
      away: second,
      playOff: false,
      result: resultOfScores({ home: firstScore, away: secondScore }),
    })),
  byes: rounds.flatMap(({ round, byes }) =>
    byes.map(({ player, spread }) => ({
      ...swissBye(round, player, spread),
      fortune: spread > 0 ? 'won' : 'lost',
    })),
  ),
  matchPoints: { win: 1, draw: 0.5, loss: 0 },
  chain: ['match-points', 'spread'],
});

describe('a Scrabble event of 45 players and 31 rounds', () => {
  it('has 1,395 published ranks', () => {
    expect(rounds.flatMap(({ publishedRanks }) => publishedRanks)).toHaveLength(1395);
  });

  it.each(rounds)('agrees in every rank after round $round', ({ round, publishedRanks }) => {
    const ranks = new Map(table(afterRound(event, round)).map(({ team, rank }) => [team, rank]));
    expect(players.map((player) => ranks.get(player))).toEqual(publishedRanks);
  });

  it('agrees in the final records', () => {
    expect(table(event)).toMatchObject(
      standings.map(({ player, wins, ...figures }) => ({ team: player, matchPoints: wins, ...figures })),
    );
  });
});
