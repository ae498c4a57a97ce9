// An entry of its own, for callers that should not wait for the bots' word lists to load.
export type { Budget } from './budget';
export { solve, type Solution } from './solve';
export { diceFromText } from './typed-dice';
