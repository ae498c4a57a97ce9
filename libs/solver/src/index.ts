export { BOT_LEVELS, type BotLevel } from './levels';
export { plainBot } from './plain-bot';
export { plainWordplayBot, wordplayBot } from './wordplay/bot';
export { wxyzaerdsBot } from './bots/wxyzaerds-bot';
export * from './review';
export * from './search';
