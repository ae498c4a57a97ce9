import { statSync } from 'node:fs';

/** These start processes and wait for clocks. Begun last, one of them would be left running alone. */
const SLOW = /[\\/](faults|apps[\\/]cli)[\\/]/;

/** @typedef {{ path: string }} Test */

/** @param {Test} test */
const weight = ({ path }) => statSync(path).size * (SLOW.test(path) ? 10 : 1);

/** The order of the test files. Jest's own goes by size alone until it has timed them, which on a fresh clone it has not. */
export default class SlowestFirst {
  /** @param {Test[]} tests */
  sort(tests) {
    return tests.toSorted((one, other) => weight(other) - weight(one));
  }

  cacheResults() {}
}
