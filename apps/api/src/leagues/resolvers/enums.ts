import { FORMATS, PRIZES, SIDES, STEPS, TEMPLATE_NAMES, WAYS_ON } from '@spellkeeper/competition';
import { enumValues } from '../../graphql/enums';
import { FIXTURE_CHANGES } from '../effects/describe-effects';
import { SEASON_STATUSES } from '../records/seasons';

export const ROUND_STATUSES = ['upcoming', 'open', 'complete'] as const;
export const FIXTURE_STATUSES = [
  'scheduled',
  'awaiting-line-ups',
  'awaiting-start',
  'playing',
  'finished',
  'cancelled',
] as const;
export const BOARD_STATUSES = ['waiting', 'playing', 'finished', 'forfeited', 'cancelled'] as const;

export const leagueEnums = {
  SeasonTemplate: enumValues(TEMPLATE_NAMES),
  StageFormat: enumValues(FORMATS),
  WayOn: enumValues(WAYS_ON),
  FixtureChange: enumValues(FIXTURE_CHANGES),
  SeasonStatus: enumValues(SEASON_STATUSES),
  RoundStatus: enumValues(ROUND_STATUSES),
  FixtureStatus: enumValues(FIXTURE_STATUSES),
  BoardStatus: enumValues(BOARD_STATUSES),
  FixtureSide: enumValues(SIDES),
  TableStep: enumValues(STEPS),
  Verdict: enumValues(['won', 'drawn', 'lost']),
  DecidingPlace: enumValues(PRIZES),
};
