export { rebuildReadModels } from './server/rebuild-read-models';
export { startServer, type RunningServer, type ServerOptions } from './server/start-server';
