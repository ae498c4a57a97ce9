import { partsOf } from '@spellkeeper/game';
import { hosted, playWithRulings } from '@spellkeeper/game/testing';
import fc from 'fast-check';
import { wordplay } from '..';
import { housePuzzles } from '../house/house-puzzles';
import { wordplayEvents, wordplayOptions } from '../schema';
import { chooseCommand, gamePlans, quickChance } from '../testing/random-game';
import { historyOf, offer, proceed, puzzle, resign, round, rounds, set, thrown } from '../testing/table';

function table(options, sides, rest) {
  const setup = { options: wordplayOptions.parse(options), sides, wordLists: { housePuzzles } };
  return hosted(wordplay, { ...setup, catalogue: wordplayEvents, ...rest });
}

const SHORT = { turnsAsModerator: 1 };
const short = (...steps) => table(SHORT, [0, 1, 2], { history: historyOf(SHORT, [0, 1, 2], steps) });
const voided = (number) => ({ kind: 'void-part', part: `round-${number}` });

describe('a void round', () => {
  it('ends at once if it is under way, and its Moderator sets another', () => {
    const ruled = short(puzzle('HARP'));
    expect(ruled.rule(voided(1))).toEqual(['RulingMade', 'RoundAbandoned', 'RoundRescored', 'TurnBegan']);
    expect(ruled.view).toMatchObject({ rounds: [{ outcome: 'void' }], nextRound: { moderator: 0 } });
    ruled.reverse(1);
    expect(ruled.view).toMatchObject({ rounds: [{ outcome: 'abandoned' }], nextRound: { moderator: 0 } });
  });

  it('waits for whoever is setting a puzzle, whose move still stands', () => {
    const ruled = short(rounds(1));
    const step = wordplay.step(ruled.game.play);
    ruled.rule(voided(1));
    expect(wordplay.step(ruled.game.play)).toBe(step);
    expect(ruled.play(set(1, 'Lute'))).toContain('RoundBegan');
    expect(ruled.view.nextRound.moderator).toBe(0);
  });

  it('tells nothing of the round under way', () => {
    const ruled = short(rounds(1), puzzle('LUTE', { 0: 'AAABBC', 2: 'DDEEFG' }));
    const before = ruled.events.length;
    ruled.rule(voided(1));
    const told = JSON.stringify([ruled.events.slice(before), partsOf(ruled.game), ruled.view]);
    expect(told).not.toMatch(/LUTE|AAABBC|DDEEFG/);
  });

  it('counts again when restored, in place of the round that replaced it', () => {
    const ruled = short(
      rounds(1, 2),
      puzzle('OX', { 0: 'OX' }, 'Things'),
      thrown(1),
      offer(0, 'O'),
      thrown(1),
    );
    ruled.rule(voided(1));
    ruled.play(offer(0, 'X'));
    ruled.play(set(0, 'Lute', 'Places'));
    ruled.play(resign(1));
    ruled.reverse(1);
    while (ruled.summary.status === 'playing') ruled.play(chooseCommand(ruled.game.play, () => 0, 0));
    expect(ruled.view.rounds.slice(0, 4).map(({ outcome }) => outcome)).toEqual([
      'won',
      'won',
      'won',
      'spare',
    ]);
    expect(ruled.summary.scores).toEqual([1, 1, 1]);
  });

  it('is not played again once the game is over, which may leave it level', () => {
    const ruled = short(rounds(1, 2, 1));
    ruled.rule(voided(1));
    expect(ruled.summary).toMatchObject({ turn: null, scores: [0, 1, 1], result: { winners: [1, 2] } });
  });

  it('can make a play-off needless', () => {
    const ruled = short(rounds([1, 2], 0, [0, 1]), proceed, round('Places', 0));
    expect(ruled.summary.result.winners).toEqual([0]);
    ruled.rule(voided(2));
    expect(ruled.summary.result.winners).toEqual([1]);
  });
});

it('gives a round to whoever has most points once they are adjusted', () => {
  const ruled = short(puzzle('OX', { 1: 'OX' }), thrown(2), offer(1, 'O'), thrown(3), offer(1, 'X'));
  const adjust = (seat, points) => ruled.rule({ kind: 'adjust-points', part: 'round-1', seat, points });
  expect(adjust(0, 5)).toBe('not-in-part');
  adjust(2, 5);
  expect(ruled.summary.scores).toEqual([0, 1, 1]);
  adjust(1, -1);
  expect(ruled.summary.scores).toEqual([0, 0, 1]);
  expect(partsOf(ruled.game)[0]).toMatchObject({ points: [0, 4, 5], pointsAsPlayed: [0, 5, 0] });
  expect(ruled.rule({ kind: 'declare-word', part: 'round-1', word: 'OX', as: 'invalid' })).toBe(
    'not-offered',
  );
});

it('keeps every promise in random games', () => {
  const met = new Set();
  const small = gamePlans.filter(({ sides, options }) => sides.length * options.turnsAsModerator <= 6);
  for (const { seed, sides, options, mishaps } of fc.sample(small, { seed: 6, numRuns: 60 })) {
    const { next } = quickChance(seed);
    const move = (state) => {
      const command = chooseCommand(state, next, mishaps);
      return command.part ? { type: 'RunOutOfTime' } : command;
    };
    for (const type of playWithRulings(table(options, sides, { seed: String(seed) }), move, next))
      met.add(type);
  }
  expect([...met].sort()).toEqual([
    'GameEnded',
    'ResultRevised',
    'RoundAbandoned',
    'RoundRescored',
    'RoundsStopped',
    'RulingMade',
    'TurnBegan',
  ]);
});
