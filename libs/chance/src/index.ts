export { commitTo, createChance, type Chance } from './chance';
export { firstUnkept, renewSeed, seedAfter } from './renewal';
