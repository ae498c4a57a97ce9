export { plainBot } from './plain-bot';
export { wordplayBot } from './wordplay-bot';
