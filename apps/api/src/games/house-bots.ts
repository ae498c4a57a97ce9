import type { Transaction } from '@spellkeeper/ledger';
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

/** The id of a bot for a friendly: the first of the house's that has no seat there yet. */
export function hireBot(transaction: Transaction, seated: readonly (string | null)[]): string {
  const idOf = (name: string): string => BOT_PREFIX + name.toLowerCase();
  const name = NAMES.find((candidate) => !seated.includes(idOf(candidate)));
  if (!name) throw new Error('A game has more seats than the house has bots.');
  transaction.giveName(idOf(name), name);
  return idOf(name);
}
