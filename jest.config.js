import { readFileSync } from 'node:fs';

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

const shared = {
  testEnvironment: 'node',
  modulePathIgnorePatterns: ['/\\.next/', '<rootDir>/(\\.nx|dist(-.*)?)/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  transform: { '\\.ts$': ['@swc/jest', swc] },
};

export default {
  testTimeout: 60_000,
  projects: [
    {
      ...shared,
      displayName: 'main',
      testMatch: ['<rootDir>/{apps,libs,scripts}/**/*.spec.ts', '!**/*.reference.spec.ts'],
    },
    { ...shared, displayName: 'browser', testMatch: ['<rootDir>/e2e/**/*.spec.ts'] },
    { ...shared, displayName: 'reference', testMatch: ['**/*.reference.spec.ts'] },
  ],
};
