import {
  fixtureOf,
  isComplete,
  nameOfRound,
  roundOf,
  type Round,
  type SeasonFixture,
} from '@spellkeeper/competition';
import type { FixtureRecord } from '../records/records';
import type { SeasonState } from '../records/season-states';
import type { ROUND_STATUSES } from './enums';

export interface RoundNode {
  readonly season: SeasonState;
  readonly round: Round;
  readonly number: number;
  readonly name: string;
  readonly isPlayOff: boolean;
  readonly status: (typeof ROUND_STATUSES)[number];
}

export function roundNode(season: SeasonState, round: Round): RoundNode {
  const opened = round.terms ? 'open' : 'upcoming';
  return {
    season,
    round,
    number: round.number,
    name: nameOfRound(season.state, round),
    isPlayOff: round.playOff,
    status: isComplete(season.state, round) ? 'complete' : opened,
  };
}

/** A round may have been undone, but links to its old fixtures still work. */
export function roundNodeOf(season: SeasonState, fixture: FixtureRecord): RoundNode {
  const round = roundOf(season.state, fixture);
  if (round?.fixtures.includes(fixture.number)) return roundNode(season, round);
  const { round: number, playOff } = fixture;
  const nothing = {
    byes: [],
    fixtures: [],
    pairedByHand: false,
    listed: false,
    startsAt: null,
    terms: null,
    bookings: [],
  };
  // Its division and stage may have gone too.
  const exists = season.state.settings.divisions[fixture.division - 1]?.stages[fixture.stage - 1];
  const { division, stage } = exists ? fixture : { division: 1, stage: 1 };
  return {
    season,
    round: { ...nothing, division, stage, number, playOff },
    number,
    name: `Round ${number}`,
    isPlayOff: playOff,
    status: 'complete',
  };
}

/** A pairing that was changed before any play is of no interest. A play-off that was called off is. */
export function listedFixtures({ season, round }: RoundNode): SeasonFixture[] {
  return round.fixtures
    .flatMap((number) => fixtureOf(season.state, number) ?? [])
    .filter(({ standing, playOff, began }) => standing !== 'called-off' || playOff || began)
    .sort((one, next) => (one.slot ?? 0) - (next.slot ?? 0));
}
