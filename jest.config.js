import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
  module: { type: 'es6' },
};

// Most tests run on whichever database is chosen. These are about the other kind alone.
const otherDatabase = process.env.TEST_DATABASE_URL ? '**/database/src/embedded/**' : '**/*.postgres.spec.ts';

const shared = {
  testEnvironment: '<rootDir>/scripts/test-environment.js',
  modulePathIgnorePatterns: ['/\\.next[^/]*/', '<rootDir>/(\\.nx|dist(-.*)?)/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  transform: { '\\.ts$': ['@swc/jest', swc] },
};

export default {
  globalSetup: '<rootDir>/scripts/bundle-for-jest.js',
  testTimeout: 60_000,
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
      ],
    },
    { ...shared, displayName: 'browser', testMatch: ['<rootDir>/e2e/**/*.spec.ts'] },
    { ...shared, displayName: 'reference', testMatch: ['**/*.reference.spec.ts'] },
  ],
};
