import { register } from 'node:module';
import { addEventHandler } from 'jest-circus';

const USUAL_LIMIT_MS = 120_000;

process.setSourceMapsEnabled(true);
register('./typescript-hooks.js', import.meta.url);

// Whatever a test left running must not keep its worker alive.
process.once('disconnect', () => process.exit());

// The runner has no time limits of its own.
addEventHandler((event, { currentDescribeBlock: { children, hooks } }) => {
  if (event.name !== 'add_test' && event.name !== 'add_hook') return;
  const added = event.name === 'add_test' ? children.at(-1) : hooks.at(-1);
  const limitMs = Math.max(event.timeout ?? 0, USUAL_LIMIT_MS);
  Object.assign(added ?? {}, {
    fn: () => withinLimit(() => Reflect.apply(event.fn, undefined, []), limitMs),
  });
});

/**
 * @param {() => unknown} work
 * @param {number} limitMs
 */
function withinLimit(work, limitMs) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`It took over ${limitMs / 1000} s.`)), limitMs);
    Promise.resolve()
      .then(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
