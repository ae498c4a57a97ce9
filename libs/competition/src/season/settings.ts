import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { canonicalJson } from '@spellkeeper/digest';
import type { BodyOf } from '../events';
import { boardCount, playersNeeded, type BoardGroup, type Terms } from './board-terms';
import { faultInDivisions } from './format';
import { within } from './within';

export type Settings = BodyOf<'SettingsChanged'>['settings'];

const MINUTE = 60;
const DAY = 86_400;
export const MOST_BOARDS = 20;
export const MOST_A_SIDE = 3;
const MOST_MATCH_POINTS = 100;
const MOST_FORFEIT_SPREAD = 10_000;
const LONGEST_WINDOW_DAYS = 60;

export function termsOf({ divisions, matchPoints, forfeitSpread, ...terms }: Settings): Terms {
  return terms;
}

function ofGroups(part: keyof BoardGroup): (settings: Settings) => unknown {
  return ({ boardGroups }) => boardGroups.map((group) => group[part]);
}

/** What may no longer change once there is play on record, as an organiser would name it. */
export const FIXED_IN_PLAY: Record<string, (settings: Settings) => unknown> = {
  'the number of boards': ofGroups('boards'),
  'the games': ofGroups('game'),
  'the number of players a side': ofGroups('playersASide'),
  'the house rules': ofGroups('options'),
  'the club whose lists are used': ofGroups('club'),
  'the divisions': ({ divisions }) => divisions.map(({ promoted, relegated }) => [promoted, relegated]),
  'the stages or their tie-breaks': ({ divisions }) =>
    divisions.map(({ stages }) => stages.map((stage) => ({ ...stage, holdRounds: false }))),
  'whether teams or individuals play': ({ individual }) => individual,
  'whether draws are allowed': ({ drawsAllowed }) => drawsAllowed,
  'the match points': ({ matchPoints }) => matchPoints,
  'what a forfeit is worth': ({ forfeitSpread }) => forfeitSpread,
};

/** Names the first such thing in which the two differ. */
export function fixedDifference(one: Settings, other: Settings): string | undefined {
  return Object.entries(FIXED_IN_PLAY).find(([, part]) => differ(part(one), part(other)))?.[0];
}

export function differ(one: unknown, other: unknown): boolean {
  return canonicalJson({ value: one }) !== canonicalJson({ value: other });
}

/** A board's length, clock and options are for its game to judge. */
export function checkSettings(settings: Settings): Checked<Settings> {
  const fault = faultIn(settings) ?? faultInDivisions(settings.divisions);
  return fault ? refuse('bad-settings', fault) : valid(settings);
}

function faultIn(settings: Settings): string | null {
  const { boardGroups, matchPoints, lineUpWindowSeconds } = settings;
  const { win, draw, loss } = matchPoints;
  if (!within(boardCount(settings), 1, MOST_BOARDS)) return `A fixture has from 1 to ${MOST_BOARDS} boards.`;
  if (!boardGroups.every(({ boards }) => within(boards, 1, MOST_BOARDS))) {
    return 'A group of boards needs at least one board.';
  }
  if (!boardGroups.every(({ playersASide }) => within(playersASide, 1, MOST_A_SIDE))) {
    return `A board has from 1 to ${MOST_A_SIDE} players a side.`;
  }
  if (![win, draw, loss].every((points) => within(points, 0, MOST_MATCH_POINTS))) {
    return `Match points are whole numbers from 0 to ${MOST_MATCH_POINTS}.`;
  }
  if (win <= loss || !within(draw, loss, win)) {
    return 'A win must be worth more match points than a loss, and a draw must lie between them.';
  }
  if (!within(lineUpWindowSeconds, MINUTE, LONGEST_WINDOW_DAYS * DAY)) {
    return `Captains need from a minute to ${LONGEST_WINDOW_DAYS} days to hand in their line-ups.`;
  }
  const windows = [settings.disputeWindowSeconds, settings.rulingWindowSeconds];
  if (!windows.every((seconds) => within(seconds, MINUTE, LONGEST_WINDOW_DAYS * DAY))) {
    return `The time to dispute, and the time to rule, are each from a minute to ${LONGEST_WINDOW_DAYS} days.`;
  }
  if (!within(settings.forfeitSpread, 0, MOST_FORFEIT_SPREAD)) {
    return `A forfeit is worth a spread of 0 to ${MOST_FORFEIT_SPREAD}.`;
  }
  if (settings.individual && playersNeeded(settings) > 1) {
    return 'An individual event has one board, with one player a side.';
  }
  return null;
}
