import type { TableStep } from '../../graphql/generated/graphql';

/** As each reads after "by". */
export const STEP_NAMES: Record<TableStep, string> = {
  MATCH_POINTS: 'match points (Pts)',
  BOARD_POINTS: 'board points (BP)',
  WINS: 'wins',
  SPREAD: 'spread',
  SCORED: 'points scored',
  HEAD_TO_HEAD: 'head-to-head results',
  HEAD_TO_HEAD_SPREAD: 'head-to-head spread',
  HEAD_TO_HEAD_SCORED: 'head-to-head points scored',
  BUCHHOLZ: 'Buchholz',
  BUCHHOLZ_CUT_1: 'Buchholz without the lowest',
  SONNEBORN_BERGER: 'Sonneborn-Berger',
  PLAY_OFF: 'a play-off for a deciding place',
  LOTS: 'lots',
};
