import { markOf, receiptFault } from './receipt';
import { playGame } from './testing/played-game';
import { firstOf, forge, recordOf, verify } from './testing/records';

const plan = { rules: 'wxyzaerds', options: { hands: 6 }, seed: 'dice' };
const straight = playGame(plan);
const restored = playGame({ ...plan, restoredAfter: [0, 12] });
const [early, late] = restored.events.filter(({ type }) => type === 'SeedRenewed');

it('verifies a game that was restored twice, and says what that leaves to trust', async () => {
  const codes = async (history) => (await verify(recordOf(history))).unchecked.map(({ code }) => code);
  expect(await codes(restored)).toEqual(['renewed-seed']);
  expect(await codes(straight)).toEqual([]);
});

it('catches a game that went on drawing from its old seed', async () => {
  const record = forge(straight, (events) => {
    events.splice(1, 0, early);
    events.at(-1).body.seed = 'dice+fresh-0';
  });
  expect((await verify(record)).faults).toMatchObject([{ code: 'against-the-rules' }]);
});

it.each([
  ['leaves out the last renewal', 'dice+fresh-0', 'wrong-seed', `sealed in event ${late.version}`],
  ['changes the first', 'dice+other+fresh-12', 'wrong-seed', `sealed in event ${early.version}`],
  ['adds one that was never sealed', 'dice+fresh-0+fresh-12+more', 'against-the-rules', 'for seed'],
])('catches a revealed seed that %s', async (_, seed, code, words) => {
  const { faults } = await verify(
    forge(restored, (events) => (firstOf(events, 'GameEnded').body.seed = seed)),
  );
  expect(faults).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

it('catches a renewal that a player sent', async () => {
  const record = forge(restored, (events) => (events[late.version - 1].sender = 'player-0'));
  expect((await verify(record)).faults).toMatchObject([{ code: 'wrong-sender', event: late.version }]);
});

it('agrees with the receipts of those who joined before it and after it', () => {
  const ready = firstOf(restored.events, 'PlayerReady');
  for (const { body } of [restored.events[0], early]) {
    const receipt = {
      commitment: body.commitment,
      value: ready.body.value,
      latest: markOf(ready),
      ending: null,
    };
    for (const length of [1, ready.version, Infinity])
      expect(receiptFault(receipt, restored.events.slice(0, length))).toBeNull();
  }
});
