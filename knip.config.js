export default {
  // Besides what package.json names: the tests, and whatever is loaded by its path.
  entry: [
    '**/*.spec.ts',
    'apps/cli/src/main.ts',
    'apps/api/src/{threads/thread,server/site-thread}.ts',
    'apps/web/src/app/**/{page,layout,error,global-error,not-found,manifest}.{ts,tsx}',
    'apps/web/{*.config.js,public/*.js}',
    'libs/database/src/{embedded/worker/main.js,testing/sql-host.ts}',
    'bench/src/{main,backups,imports,verifying}.ts',
    'bench/src/{*/main,ours/spellkeeper,ours/swiss,peers/*,interfaces/world/build}.ts',
    'faults/{main.ts,stage/preload.js}',
    'scripts/{test-set-up,typescript-hooks,bundle-for-jest,schema-sql}.js',
  ],
  ignoreFiles: ['prisma/**'],
  // The peers have a package.json of their own.
  ignoreIssues: { 'bench/src/peers/*': ['unlisted'] },
  // Run from Nx's targets, or named in a string.
  ignoreDependencies: [
    '@prettier/plugin-oxc',
    '@tailwindcss/postcss',
    'nx',
    'oxlint',
    'prettier',
    'typescript-native',
  ],
  ignoreBinaries: ['redis-server', 'mount', 'umount'],
  // A stream may be offered under two types.
  exclude: ['duplicates'],
};
