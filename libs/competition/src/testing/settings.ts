import type { BoardGroup } from '../season/board-terms';
import { LEAGUE_TEMPLATE, type Settings } from '../season/settings';

const BOARD = {
  game: 'dice',
  playersASide: 1,
  length: 27,
  clock: { per: 'hand', seconds: 180 },
  options: {},
  club: null,
} as const;

/** Groups of boards, each saying only how it differs from one board of dice at one a side. */
export function groups(...parts: Partial<BoardGroup>[]): Pick<Settings, 'boardGroups'> {
  return { boardGroups: parts.map((part) => ({ ...BOARD, boards: 1, ...part })) };
}

export const SETTINGS: Settings = {
  ...LEAGUE_TEMPLATE,
  ...groups({ boards: 4 }),
  playOffBoard: { ...BOARD, length: 3 },
  spreadFrom: 'dice',
};
