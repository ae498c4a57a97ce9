import { runTool } from './run.js';

// Prisma downloads its native schema engine unless one is named. Generating never runs it.
await runTool('prisma', ['generate', '--schema', 'prisma/schema', '--no-hints'], {
  env: {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  },
});
