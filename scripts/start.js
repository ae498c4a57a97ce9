import { setUp } from './set-up.js';
import { stopWithNpm } from './stop-with-npm.js';

stopWithNpm();
await setUp();

// The command runs in this very process, so signals and the exit code need no passing on.
process.argv.splice(2, 0, 'start', '--demo');
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../dist/spellkeeper.js', import.meta.url).href);
