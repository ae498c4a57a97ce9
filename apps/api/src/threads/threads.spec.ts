import { wordListOf } from '@spellkeeper/lexicon';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { diceFromText } from '@spellkeeper/solver';
import { DEFAULT_OPTIONS, starterWizardWords } from '@spellkeeper/wxyzaerds';
import { receiveLists, shareLists } from './shared-lists';
import { newRightOfWay, withRightOfWay } from './right-of-way';
import { Threads } from './threads';

const threads = new Threads();
afterAll(() => threads.onApplicationShutdown());

const question = {
  rules: 'wxyzaerds',
  version: 1,
  view: { may: { roll: true } },
  seat: 0,
  level: null,
  lists: {},
};
const ask = (changes = {}, limitMs = 50_000) =>
  threads.run('chooseMove', { ...question, ...changes }, { lane: 'play', limitMs });

it('gives up on work that overruns or fails, and goes on with the next', async () => {
  await expect(ask({}, 1)).rejects.toMatchObject({ name: 'AbortError' });
  await expect(ask({ rules: 'chess' })).rejects.toMatchObject({ message: 'There is no game called chess.' });
  expect(await ask()).toEqual({ type: 'Roll' });
});

it('moves a bot while a search with no end fills another lane, and can stop that search', async () => {
  const roll = { dice: diceFromText('WANDOGSETRILMAEP??').value, cobra: null };
  const hand = { table: { options: DEFAULT_OPTIONS, acceptedWords: [] }, roll, struck: [] };
  const lists = shareLists({ dictionary: englishDictionary(), wizardWords: starterWizardWords });
  const stopping = new AbortController();
  const endless = threads.run(
    'findBest',
    { hand, lists },
    { lane: 'request', limitMs: 600_000, signal: stopping.signal },
  );
  expect(await Promise.race([endless, ask()])).toEqual({ type: 'Roll' });
  stopping.abort();
  await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
});

it('reads a shared list once, however often it is sent', () => {
  const list = wordListOf(['WAND', 'CAFÉ']);
  const { words } = receiveLists(shareLists({ words: list }));
  expect(words.text).toBe(list.text);
  expect(receiveLists(shareLists({ again: list })).again).toBe(words);
});

it('counts the tasks that the backlog gives way to, also when one fails', async () => {
  const urgent = newRightOfWay();
  await withRightOfWay(urgent, async () => expect(urgent[0]).toBe(1));
  await expect(withRightOfWay(urgent, () => Promise.reject(new Error('No.')))).rejects.toThrow('No.');
  expect(urgent[0]).toBe(0);
});
