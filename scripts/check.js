import { installIfNeeded } from './install.js';
import { runTargets } from './run.js';

await installIfNeeded();
await runTargets(process.argv.slice(2));
