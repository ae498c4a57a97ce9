// What the peers' processes offer. It is declared apart from them, so that the rest type-checks without the peers installed.
import type { BySide, SwissRequest } from '@spellkeeper/competition';
import type { Side } from './side';

/** Both peers commit each move by itself, so they gain from a pool larger than their default. */
export const CONNECTIONS = 40;

export const BOARDGAME_NAME = 'notes';

/** The argument of the one move of boardgame.io's game. */
export interface Note {
  readonly text: string;
}

export interface Boardgame {
  /** With no database it keeps everything in memory. Gives its address. */
  start(database: string | null): Promise<string>;
  /** A match's moves as its log has them, once it has finished storing. */
  storedNotes(match: string): Promise<Note[]>;
}

export type EmmettTask = 'commands' | 'appends' | 'rebuild';

export interface Emmett extends Side {
  start(database: string, task: EmmettTask): Promise<void>;
}

export interface Pairer {
  pair(request: SwissRequest): Promise<readonly BySide<string>[]>;
}
