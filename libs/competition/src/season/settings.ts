import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { BodyOf } from '../events';
import { ROUND_ROBIN_CHAIN } from '../table/stage';

export type Settings = BodyOf<'SettingsChanged'>['settings'];
/** The settings that a round takes with it when it opens. `game` and `options` mean nothing to this library. */
export type Terms = BodyOf<'RoundOpened'>['terms'];

const MINUTE = 60;
const DAY = 86_400;
export const MOST_BOARDS = 20;
const MOST_A_SIDE = 3;
const MOST_MATCH_POINTS = 100;
const LONGEST_WINDOW_DAYS = 60;

/** The rulebook's league template. */
export function leagueSettings(game: string): Settings {
  return {
    boards: 4,
    playersASide: 1,
    doubleRoundRobin: false,
    drawsAllowed: true,
    matchPoints: { win: 2, draw: 1, loss: 0 },
    tieBreaks: ROUND_ROBIN_CHAIN,
    lineUpWindowSeconds: 3 * DAY,
    game,
    hands: 27,
    clock: { per: 'hand', seconds: 3 * MINUTE },
    options: {},
  };
}

export function termsOf({ doubleRoundRobin, matchPoints, tieBreaks, ...terms }: Settings): Terms {
  return terms;
}

/** What may no longer change once the first game has started, as an organiser would name it. */
export const FIXED_IN_PLAY = [
  ['boards', 'the number of boards'],
  ['playersASide', 'the number of players a side'],
  ['doubleRoundRobin', 'how often the teams meet'],
  ['drawsAllowed', 'whether draws are allowed'],
  ['matchPoints', 'the match points'],
  ['tieBreaks', 'the tie-breaks'],
  ['game', 'the game'],
  ['options', 'the house rules'],
] as const;

/** Hands, clock and options are for the game to judge. */
export function checkSettings(settings: Settings): Checked<Settings> {
  const fault = faultIn(settings);
  return fault ? refuse('bad-settings', fault) : valid(settings);
}

function faultIn({ boards, playersASide, matchPoints, lineUpWindowSeconds }: Settings): string | null {
  const { win, draw, loss } = matchPoints;
  if (!within(boards, 1, MOST_BOARDS)) return `A fixture has from 1 to ${MOST_BOARDS} boards.`;
  if (!within(playersASide, 1, MOST_A_SIDE)) return `A board has from 1 to ${MOST_A_SIDE} players a side.`;
  if (![win, draw, loss].every((points) => within(points, 0, MOST_MATCH_POINTS))) {
    return `Match points are whole numbers from 0 to ${MOST_MATCH_POINTS}.`;
  }
  if (win <= loss || !within(draw, loss, win)) {
    return 'A win must be worth more match points than a loss, and a draw must lie between them.';
  }
  if (!within(lineUpWindowSeconds, MINUTE, LONGEST_WINDOW_DAYS * DAY)) {
    return `Captains need from a minute to ${LONGEST_WINDOW_DAYS} days to hand in their line-ups.`;
  }
  return null;
}

function within(number: number, least: number, most: number): boolean {
  return Number.isInteger(number) && least <= number && number <= most;
}
