import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

// Most tests run on whichever database is chosen. These are about the other kind alone.
const otherDatabase = process.env.TEST_DATABASE_URL ? '**/database/src/embedded/**' : '**/*.postgres.spec.ts';

// These start the built command again and again, as the faults do, and so are run apart with them.
const SLOW_COMMANDS = '**/apps/cli/src/{backup,limits,simulate,start,text-stays-text,verify}.spec.ts';

// Jest's own runner would load the whole server afresh for each file, which takes longer than most files' tests.
// This one keeps a worker's modules, so a test must put back any setting that it changes.
const shared = {
  runner: 'jest-light-runner/child-process',
  setupFilesAfterEnv: ['<rootDir>/scripts/test-set-up.js'],
  modulePathIgnorePatterns: ['/\\.next[^/]*/', '<rootDir>/(\\.nx|dist(-.*)?)/'],
  // For --findRelatedTests.
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
};

export default {
  globalSetup: '<rootDir>/scripts/bundle-for-jest.js',
  testSequencer: '<rootDir>/scripts/slowest-first.js',
  // The slow tests mostly wait for jobs and clocks, so more can run than there are cores.
  maxWorkers: Math.min(8, availableParallelism() + 1),
  projects: [
    {
      ...shared,
      displayName: 'main',
      testMatch: [
        '<rootDir>/{apps,libs,scripts}/**/*.spec.ts',
        '!**/*.reference.spec.ts',
        `!${otherDatabase}`,
        `!${SLOW_COMMANDS}`,
      ],
    },
    { ...shared, displayName: 'processes', testMatch: ['<rootDir>/faults/**/*.spec.ts', SLOW_COMMANDS] },
    { ...shared, displayName: 'browser', testMatch: ['<rootDir>/e2e/**/*.spec.ts', '!**/*.package.spec.ts'] },
    { ...shared, displayName: 'package', testMatch: ['<rootDir>/e2e/*.package.spec.ts'] },
    { ...shared, displayName: 'reference', testMatch: ['**/*.reference.spec.ts'] },
  ],
};
