export { plainBot } from './plain-bot';
