export type { Away } from './away';
export type { RotaCommand } from './commands';
export { moderatingTeams } from './moderating-teams';
export { describeDuty } from './reasons';
export { isSwappable, standingSwaps, swapChoices, type Swap } from './swaps';
