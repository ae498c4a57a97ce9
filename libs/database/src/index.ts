export { Database, openDatabase, type DatabaseLocation } from './database';
export { holdsDatabase } from './embedded/data-folder';
export * from './generated/client';
export { packageRoot } from './package-root';
export { StartupError } from './startup-error';
