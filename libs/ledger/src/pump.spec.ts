import { setImmediate as nextTurn } from 'node:timers/promises';
import { Pump } from './pump';

it('runs a task that wakes its own pump one at a time', async () => {
  const steps = [];
  let resolve;
  const done = new Promise((settle) => (resolve = settle));
  const pump = new Pump(
    async () => {
      if (steps.push('began') < 5) pump.wake();
      await nextTurn();
      if (steps.push('ended') === 6) resolve();
    },
    0,
    resolve,
  );
  pump.wake();
  await done;
  await pump.stop();
  expect(steps).toEqual(['began', 'ended', 'began', 'ended', 'began', 'ended']);
});
