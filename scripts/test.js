// Runs one of the test suites, after installing and building what it needs. Further arguments go to Jest.
import { installIfNeeded } from './install.js';
import { startPostgres } from './postgres-server.js';
import { runNpm, runTargets } from './run.js';
import { setUp } from './set-up.js';

const TEST_DATABASE = 'libs/database/src/testing/test-database.ts';

const [suite = '', ...jestArguments] = process.argv.slice(2);

/** @param {string[]} selection */
const jest = (...selection) => runNpm(['run', '--silent', 'jest', '--', ...jestArguments, ...selection]);

/** @type {Record<string, () => Promise<void>>} */
const SUITES = {
  async main() {
    await runTargets(['bundle'], { quiet: true });
    console.error('Running the tests.');
    await jest('--selectProjects', 'main');
  },
  async processes() {
    await runTargets(['bundle'], { quiet: true });
    console.error('Running the tests that start, stop and kill the built command.');
    await jest('--selectProjects', 'processes');
  },
  async postgres() {
    await runTargets(['bundle'], { quiet: true });
    console.error('Running the tests that use a database on a throwaway PostgreSQL server.');
    process.env.TEST_DATABASE_URL = (await startPostgres()).url;
    // Jest would ignore a choice of files beside --findRelatedTests.
    const chosen = jestArguments.includes('--testPathPatterns');
    await jest(
      '--selectProjects',
      'main',
      'processes',
      ...(chosen ? [] : ['--findRelatedTests', TEST_DATABASE]),
    );
  },
  async browser() {
    await setUp();
    await jest('--maxWorkers=2', '--selectProjects', 'browser');
  },
  async package() {
    await setUp();
    await jest('--selectProjects', 'package');
  },
  async reference() {
    if (!process.env.REFERENCE_DIR) throw new Error('Set REFERENCE_DIR to the folder of reference tables.');
    await jest('--selectProjects', 'reference');
  },
};

// The tests start a Redis of their own where they need one.
delete process.env.REDIS_URL;

try {
  const runSuite = SUITES[suite];
  if (!runSuite) throw new Error(`Name a suite: ${Object.keys(SUITES).join(', ')}.`);
  await installIfNeeded();
  await runSuite();
} catch (error) {
  console.error(Object(error).message);
  process.exitCode = 1;
}
