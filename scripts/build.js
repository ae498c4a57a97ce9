import { setUp } from './set-up.js';

await setUp();
console.error('The build is up to date.');
