import { wordListOf } from '@spellkeeper/lexicon';
import { receiveLists, shareLists } from './shared-lists';
import { Threads } from './threads';

const threads = new Threads();
afterAll(() => threads.onModuleDestroy());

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

it('reads a shared list once, however often it is sent', () => {
  const list = wordListOf(['WAND', 'CAFÉ']);
  const { words } = receiveLists(shareLists({ words: list }));
  expect(words.text).toBe(list.text);
  expect(receiveLists(shareLists({ again: list })).again).toBe(words);
});
