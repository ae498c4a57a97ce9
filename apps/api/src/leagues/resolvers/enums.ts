import { SIDES, STEPS } from '@spellkeeper/competition';
import { enumValues } from '../../graphql/enums';
import { SEASON_STATUSES } from '../records/seasons';

export const ROUND_STATUSES = ['upcoming', 'open', 'complete'] as const;
export const FIXTURE_STATUSES = [
  'scheduled',
  'awaiting-line-ups',
  'playing',
  'finished',
  'cancelled',
] as const;
export const BOARD_STATUSES = ['waiting', 'playing', 'finished', 'forfeited', 'cancelled'] as const;

export const leagueEnums = {
  SeasonStatus: enumValues(SEASON_STATUSES),
  RoundStatus: enumValues(ROUND_STATUSES),
  FixtureStatus: enumValues(FIXTURE_STATUSES),
  BoardStatus: enumValues(BOARD_STATUSES),
  FixtureSide: enumValues(SIDES),
  TableStep: enumValues(STEPS),
  Verdict: enumValues(['won', 'drawn', 'lost']),
  DecidingPlace: enumValues(['title']),
};
