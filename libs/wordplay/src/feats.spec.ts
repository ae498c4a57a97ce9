import { hosted } from '@spellkeeper/game/testing';
import { wordplay } from '.';
import { wordplayEvents, wordplayOptions } from './schema';
import { historyOf, rounds } from './testing/table';

it('remembers each seat’s best round and rounds won, as ruled', () => {
  const [options, sides] = [{ turnsAsModerator: 1 }, [0, 1, 2]];
  const history = historyOf(options, sides, [rounds(1, 2, 1)]);
  const setup = { options: wordplayOptions.parse(options), sides, wordLists: {}, catalogue: wordplayEvents };
  const ended = hosted(wordplay, { ...setup, history });
  const featsOf = (seat) => ended.summary.result.feats.filter((feat) => feat.seat === seat);
  ended.rule({ kind: 'adjust-points', part: 'round-1', seat: 1, points: 9 });
  ended.rule({ kind: 'adjust-points', part: 'round-3', seat: 1, points: 4 });

  expect(featsOf(1)).toMatchObject([
    { kind: 'round', value: 9, words: 'HARP', part: 'round-1', houseRules: false },
    { kind: 'rounds-won', value: 2, part: 'round-3' },
  ]);
  ended.rule({ kind: 'void-part', part: 'round-1' });
  expect(featsOf(1)).toMatchObject([{ value: 4, part: 'round-3' }, { value: 1 }]);
});
