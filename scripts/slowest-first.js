import { readFileSync } from 'node:fs';

/** These start processes, wait for clocks or sweep the whole schema. Begun last, one of them would be left running alone. */
const SLOWEST =
  /[\\/](faults|apps[\\/]cli)[\\/]|(secrets|every-role|follow-through|crashes|simulation)\.spec/;
const USES_DATABASE = /startTestServer|TestDatabase/;

/** @typedef {{ path: string }} Test */

/** @param {Test} test */
function weight({ path }) {
  const text = readFileSync(path, 'utf8');
  return text.length * (SLOWEST.test(path) ? 100 : USES_DATABASE.test(text) ? 10 : 1);
}

/** The order of the test files. Jest's own goes by size alone until it has timed them, which on a fresh clone it has not. */
export default class SlowestFirst {
  /** @param {Test[]} tests */
  sort(tests) {
    return tests
      .map((test) => ({ test, weight: weight(test) }))
      .sort((one, other) => other.weight - one.weight)
      .map(({ test }) => test);
  }

  cacheResults() {}
}
