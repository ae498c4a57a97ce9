export { exportBundle } from './history/export-bundle';
export { readStandings } from './leagues/read-standings';
export type { SeasonStandings } from './leagues/standings';
export { readMailSettings } from './mail/mail-settings';
export { exportRecord, verifyLedger } from './records/stored-data';
export { rebuildReviews } from './reviews/rebuild-reviews';
export { simulate } from './sample/simulate';
export { rebuildReadModels } from './server/rebuild-read-models';
export { startServer, type RunningServer, type ServerOptions } from './server/start-server';
