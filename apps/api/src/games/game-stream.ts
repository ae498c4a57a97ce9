import { refuse } from '@spellkeeper/decider';
import { gameEvolver, type Game, type GameEvent, type HostEvent } from '@spellkeeper/game';
import { hostEvents } from '@spellkeeper/game/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { GAME_KINDS } from './game-kinds';

export const NO_SUCH_GAME = refuse('no-such-game', 'There is no such game.');

export const gameStream: StreamType<Game | null, GameEvent> = {
  name: 'game',
  events: Object.assign({}, hostEvents, ...GAME_KINDS.map(({ events }) => events)),
  initial: null,
  evolve: gameEvolver(GAME_KINDS.map(({ rules }) => rules)),
};

/** The same streams as projections and processes see them: only the events that every game has. */
export const anyGame: StreamType<Game | null, HostEvent> = gameStream;
