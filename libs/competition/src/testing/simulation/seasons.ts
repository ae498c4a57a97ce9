import type { Calendar } from '../../calendar/calendar';
import { moment, oneDay, weekly } from '../calendars';
import { TEAM_LETTERS } from '../running-season';
import { divisions, groups, stages } from '../settings';
import { WholeSeason } from '../whole-season';
import type { Dice } from './dice';

/** Each with the fewest teams that it can start with. */
export const CHAINS = [
  [2, stages({ format: 'round-robin' })],
  [2, stages({ format: 'round-robin', double: true, tieBreaks: ['match-points', 'head-to-head'] })],
  [2, stages({ format: 'swiss', rounds: 3 })],
  [3, stages({ format: 'swiss', rounds: 3, holdRounds: true })],
  [2, stages({ format: 'knockout' })],
  [4, stages({ format: 'knockout', thirdPlace: true })],
  [4, stages({ format: 'round-robin', groups: 2, qualifiers: 2 }, { format: 'knockout', thirdPlace: true })],
  [4, stages({ format: 'swiss', rounds: 2, qualifiers: 3 }, { format: 'knockout' })],
  [4, stages({ format: 'round-robin', groups: 2, qualifiers: 2 }, { format: 'swiss', rounds: 2 })],
  [
    4,
    stages(
      { format: 'swiss', rounds: 2, qualifiers: 4 },
      { format: 'round-robin', groups: 2, qualifiers: 1 },
      { format: 'round-robin' },
    ),
  ],
] as const;

export const VENUES = ['Tower', 'Crypt'];

function anyCalendar(dice: Dice, teams: string): Calendar | null {
  const venues = VENUES.map((name) => ({ name, room: null }));
  const homes = [...teams].map((team) => ({
    team,
    venue: dice.pick(VENUES),
    weekday: dice.pick([null, 3]),
    time: null,
  }));
  const automaticForfeits = dice.oneIn(2);
  return dice.pick([
    null,
    null,
    null,
    weekly({ automaticForfeits }),
    weekly({ venues, homes }),
    oneDay({ automaticForfeits }),
  ]);
}

/** A season that has just started. Some rosters are short, and a few people are on two. */
export function anySeason(dice: Dice, [fewest, chain]: (typeof CHAINS)[number]): WholeSeason {
  const count = dice.oneIn(4) ? 2 : 1;
  const fields = Array.from({ length: count }, (_, index) =>
    TEAM_LETTERS.slice(10 * index, 10 * index + fewest + dice.below(4)),
  );
  const season = new WholeSeason({
    teams: fields.join(' '),
    members: 3,
    clubOf: (team) => `club-${team.charCodeAt(0) % 3}`,
    settings: {
      ...divisions(count, 1, chain),
      ...groups({ boards: 1 + dice.below(2) }),
      drawsAllowed: !dice.oneIn(4),
    },
  });
  const teams = fields.join('');
  const { rosters } = season.context;
  for (const team of teams) {
    if (dice.oneIn(8)) rosters[team] = rosters[team]!.slice(0, dice.below(2));
    if (dice.oneIn(8)) rosters[team] = [...new Set([`${dice.pick([...teams])}1`, ...rosters[team]!])];
  }
  season.context.now = moment('2031-01-01T12:00');
  season.send({ type: 'SetCalendar', calendar: anyCalendar(dice, teams) });
  return season.start();
}
