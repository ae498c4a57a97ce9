import { differ, FIXED_IN_PLAY, type Settings } from '../season/settings';

const UNITS = { day: 86_400, hour: 3_600, minute: 60, second: 1 };

function duration(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return `${seconds / size} ${unit}${seconds === size ? '' : 's'}`;
}

/** What may change in mid-season, each as a few words. */
const FREE: Record<string, (settings: Settings) => string> = {
  'the length of games': ({ boardGroups }) => boardGroups.map(({ length }) => length).join(' and '),
  'the clocks': ({ boardGroups }) =>
    boardGroups.map(({ clock }) => `${duration(clock.seconds)} a ${clock.per}`).join(' and '),
  'the time for line-ups': ({ lineUpWindowSeconds }) => duration(lineUpWindowSeconds),
  'the time to dispute': ({ disputeWindowSeconds }) => duration(disputeWindowSeconds),
  'the time to rule': ({ rulingWindowSeconds }) => duration(rulingWindowSeconds),
  'the names of the divisions': ({ divisions }) => divisions.map(({ name }) => name).join(' and '),
  'Swiss rounds': ({ divisions }) =>
    divisions.some(({ stages }) => stages.some((stage) => stage.format === 'swiss' && stage.holdRounds))
      ? 'held for approval'
      : 'opened at once',
};

/** Each thing that differs, such as "the time to rule, from 3 days to 1 day". */
export function settingsChanged(before: Settings, after: Settings): string[] {
  return [
    ...Object.entries(FIXED_IN_PLAY).flatMap(([name, part]) =>
      differ(part(before), part(after)) ? name : [],
    ),
    ...Object.entries(FREE).flatMap(([name, say]) =>
      say(before) === say(after) ? [] : `${name}, from ${say(before)} to ${say(after)}`,
    ),
  ];
}
