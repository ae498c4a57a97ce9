import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const PURE_LIBRARIES =
  'libs/{decider,digest,chance,lexicon,game,wxyzaerds,wordplay,competition,disputes,record,solver}/**/*.ts';
const TESTS = ['**/*.spec.ts', '**/testing/**', 'e2e/**'];
const SERVER_PACKAGES = ['@nestjs/*', '@prisma/*', '@electric-sql/*', 'pg', 'bullmq'];

const depConstraints = [
  { sourceTag: 'scope:any-game', onlyDependOnLibsWithTags: ['scope:any-game'] },
  {
    sourceTag: 'layer:pure',
    onlyDependOnLibsWithTags: ['layer:pure'],
    bannedExternalImports: SERVER_PACKAGES,
  },
  { sourceTag: 'layer:database', onlyDependOnLibsWithTags: [] },
  {
    sourceTag: 'layer:ledger',
    onlyDependOnLibsWithTags: ['layer:database', 'scope:any-game'],
    bannedExternalImports: ['@nestjs/*'],
  },
  { sourceTag: 'layer:api', onlyDependOnLibsWithTags: ['layer:pure', 'layer:ledger', 'layer:database'] },
  { sourceTag: 'layer:cli', onlyDependOnLibsWithTags: ['layer:pure', 'layer:api', 'layer:database'] },
  {
    sourceTag: 'layer:web',
    onlyDependOnLibsWithTags: ['layer:pure'],
    bannedExternalImports: SERVER_PACKAGES,
  },
];

export default defineConfig(
  globalIgnores(['**/dist', 'dist-*', '.dev-data', '**/.next*', '**/generated', '**/next-env.d.ts', '.nx']),
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        // The command line loads a library only for the command that needs it.
        { depConstraints, allow: ['#sha256'], checkDynamicDependenciesExceptions: ['@spellkeeper/**'] },
      ],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'no-undef': 'off',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: [PURE_LIBRARIES],
    ignores: [...TESTS, '**/*.node.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'Date', 'process', 'fetch', 'crypto', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
