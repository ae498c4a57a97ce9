import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../testing/eventually';
import { collectInLulls, youngShareUsed } from './lulls';

/** The share of the young space in use, a moment after an event that came when it was nearly full. */
async function shareAfterEvent(waiting) {
  let hear;
  collectInLulls({ waiting, feed: { listen: (_, listener) => (hear = listener) } });
  while (youngShareUsed() < 0.7 || youngShareUsed() > 0.72) Array(500).fill('litter');
  hear({ position: 20 });
  await sleep(2);
  return youngShareUsed();
}

it('collects young garbage after an event, unless a command is waiting', async () => {
  expect(await shareAfterEvent(0)).toBeLessThan(0.5);
  // V8 may happen to collect of its own accord.
  await eventually(async () => expect(await shareAfterEvent(1)).toBeGreaterThan(0.7), 5_000);
});
