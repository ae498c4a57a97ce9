import type { GameTypes } from '@spellkeeper/game';
import { kindOf } from '../games/game-kinds';
import { receiveLists, type SharedLists } from '../threads/shared-lists';

/** All that a bot is told. */
export interface BotQuestion {
  readonly rules: string;
  readonly version: number;
  readonly view: GameTypes['view'];
  readonly seat: number;
  readonly lists: SharedLists;
}

/** Runs in a thread. */
export function chooseMove({ rules, version, view, seat, lists }: BotQuestion): GameTypes['move'] | null {
  return kindOf(rules, version).bot(view, seat, receiveLists(lists));
}
