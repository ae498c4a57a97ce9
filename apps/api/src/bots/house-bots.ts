import type { Transaction } from '@spellkeeper/ledger';
import { BOT_LEVELS, type BotLevel } from '@spellkeeper/solver';
import { BOT_PREFIX } from '../policy/actor';

const NAMES = [
  'Grimalkin',
  'Nettle',
  'Tallow',
  'Bramblewick',
  'Pipistrel',
  'Mugwort',
  'Cinder',
  'Quillon',
  'Fennel',
  'Hob',
  'Sorrel',
  'Vesper',
];

const NAMES_A_LEVEL = NAMES.length / BOT_LEVELS.length;

const prefixOf = (level: BotLevel): string => `${BOT_PREFIX}${level}_`;

/** A house bot's level is part of its id. Null for anyone else, a sample league's bots included. */
export function levelOf(player: string): BotLevel | null {
  return BOT_LEVELS.find((level) => player.startsWith(prefixOf(level))) ?? null;
}

/** The id of a bot for a friendly, such as Novice Grimalkin: the first of its level that has no seat there yet. */
export function hireBot(
  transaction: Transaction,
  level: BotLevel,
  seated: readonly (string | null)[],
): string {
  const idOf = (name: string): string => prefixOf(level) + name.toLowerCase();
  const first = BOT_LEVELS.indexOf(level) * NAMES_A_LEVEL;
  const name = [...NAMES.slice(first), ...NAMES].find((candidate) => !seated.includes(idOf(candidate)));
  if (!name) throw new Error('A game has more seats than the house has bots.');
  transaction.giveName(idOf(name), `${level.charAt(0).toUpperCase()}${level.slice(1)} ${name}`);
  return idOf(name);
}
