export { BOT_LEVELS, type BotLevel } from './levels';
export { plainBot } from './plain-bot';
export { plainWordplayBot, wordplayBot } from './wordplay/bot';
