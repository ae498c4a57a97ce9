import { hosted } from '@spellkeeper/game/testing';
import { wordplay } from '.';
import { wordplayEvents, wordplayOptions } from './schema';
import { historyOf, rounds } from './testing/table';

const scoring = ([begun, won], points) => [
  begun,
  { type: 'LetterOffered', seat: 1, letter: 'R', tiles: 1, squares: [2], points, drawn: 0 },
  won,
];

it('remembers each seat’s best round and rounds won, as ruled, but for points that were awarded', () => {
  const [options, sides] = [{ turnsAsModerator: 1 }, [0, 1, 2]];
  const [first, second, third] = rounds(1, 2, 1);
  const history = historyOf(options, sides, [scoring(first, 6), second, scoring(third, 4)]);
  const setup = { options: wordplayOptions.parse(options), sides, wordLists: {}, catalogue: wordplayEvents };
  const ended = hosted(wordplay, { ...setup, history });
  const featsOf = (seat) => ended.summary.result.feats.filter((feat) => feat.seat === seat);
  ended.rule({ kind: 'adjust-points', part: 'round-1', seat: 1, points: -1 });
  ended.rule({ kind: 'adjust-points', part: 'round-3', seat: 1, points: 900 });

  expect(featsOf(1)).toMatchObject([
    { kind: 'round', value: 5, words: 'HARP', part: 'round-1', houseRules: false },
    { kind: 'rounds-won', value: 2, part: 'round-3' },
  ]);
  ended.rule({ kind: 'void-part', part: 'round-1' });
  expect(featsOf(1)).toMatchObject([{ value: 4, part: 'round-3' }, { value: 1 }]);
});
