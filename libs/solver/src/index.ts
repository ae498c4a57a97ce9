export { BOT_LEVELS, type BotLevel } from './levels';
export { plainBot } from './plain-bot';
export { plainWordplayBot, wordplayBot } from './wordplay/bot';
export { wxyzaerdsBot } from './bots/wxyzaerds-bot';
export type { Budget } from './search/budget';
export { solve, type Solution } from './search/solve';
export { diceFromText } from './typed-dice';
export * from './review';
