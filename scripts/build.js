import { installIfNeeded } from './install.js';
import { runNpm } from './run.js';
import { setUp } from './set-up.js';

await installIfNeeded();
// Only a build that is asked for rewrites the committed schema.graphql, so that the tests can catch it drifting.
await runNpm(['run', '--silent', 'schema']);
await setUp();
console.error('The build is up to date.');
