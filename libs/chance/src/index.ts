export { commitTo, createChance, type Chance } from './chance';
