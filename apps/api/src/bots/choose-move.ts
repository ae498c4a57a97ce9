import { at } from '@spellkeeper/decider';
import type { Game, GameTypes } from '@spellkeeper/game';
import type { BotLevel } from '@spellkeeper/solver';
import { kindOf } from '../games/game-kinds';
import { breathe } from '../threads/breathe';
import { receiveLists, type SharedLists } from '../threads/shared-lists';
import { levelOf } from './house-bots';

/** All that a bot is told of its game. */
export interface BotQuestion {
  readonly rules: string;
  readonly version: number;
  readonly view: GameTypes['view'];
  readonly seat: number;
  /** Null for the plain bot. */
  readonly level: BotLevel | null;
}

export function questionFor({ rules, play, summary }: Game, seat: number): BotQuestion {
  const level = levelOf(at(summary.seats, seat).player ?? '');
  return { rules: rules.name, version: rules.version, view: rules.view(play, seat), seat, level };
}

/** Runs in a thread. Past `hurryAt` the bot makes do with what it has found. */
export function chooseMove({
  rules,
  version,
  view,
  seat,
  level,
  lists,
  hurryAt,
}: BotQuestion & { readonly lists: SharedLists; readonly hurryAt: number }): GameTypes['move'] | null {
  const kind = kindOf(rules, version);
  function isTimeUp(): boolean {
    breathe();
    return Date.now() > hurryAt;
  }
  const bot = level ? kind.houseBot(level, isTimeUp) : kind.bot;
  return bot(view, seat, receiveLists(lists));
}
