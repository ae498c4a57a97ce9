export { createEmbeddedTestDatabase, createTestDatabase, emptied, type TestDatabase } from './test-database';
export { backupLines, scratchFolder } from './backup-file';
