import type { Format } from './envelope';

export const GAME_RECORD: Format = { name: 'spellkeeper-game-record', version: 1 };
export const SEASON_BUNDLE: Format = { name: 'spellkeeper-season-bundle', version: 1 };
