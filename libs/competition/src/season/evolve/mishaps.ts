import { at } from '@spellkeeper/decider';
import { afterClaim } from '../claims';
import { fixtureOf, type Season, type SeasonFixture } from '../season';
import { withFixture, withRound, withStage, type Evolvers } from './changes';

export const mishapEvolvers = {
  TeamEnteredLate: (season, { team, division, group }) =>
    withStage(season, { division, stage: 1 }, ({ groups }) => ({
      groups: groups.with(group - 1, [...at(groups, group - 1), team]),
    })),
  RoundRedrawn: (season, event) => withRound(season, event, () => ({ byes: event.byes })),
  TeamWithdrew: (season, { type, underWay, ...withdrawal }) => ({
    ...season,
    withdrawals: [...season.withdrawals, withdrawal],
  }),
  TeamReinstated: (season, { team }) => ({
    ...season,
    withdrawals: season.withdrawals.filter((withdrawal) => withdrawal.team !== team),
  }),
  FixtureStruck: (season, { fixture }) =>
    change(season, fixture, ({ result }) => ({
      struck: true,
      standing: result ? 'set-aside' : 'called-off',
    })),
  FixtureRestored: (season, { fixture }) =>
    withFixture(season, fixture, { struck: false, standing: 'counts' }),
  // Nobody moderates a walkover, so its duty is not counted as done.
  WalkoverAwarded: (season, { fixture, absent, result }) =>
    withFixture(season, fixture, { walkover: absent, result, duty: null }),
  WalkoverCancelled: (season, { fixture }) =>
    change(season, fixture, ({ through }) => ({
      walkover: null,
      result: null,
      through: through && { ...through, kept: false },
    })),
  FixtureConceded: (season, { fixture, reason }) => withFixture(season, fixture, { concession: reason }),
  ConcessionWithdrawn: (season, { fixture }) => withFixture(season, fixture, { concession: null }),
  PenaltyGiven: (season, { type, ...penalty }) => ({
    ...season,
    penalties: [...season.penalties, { ...penalty, lifted: null }],
  }),
  PenaltyLifted: (season, { penalty, reason }) => ({
    ...season,
    penalties: season.penalties.map((given) =>
      given.penalty === penalty ? { ...given, lifted: reason } : given,
    ),
  }),
  RoundRecalled: (season, { division, round }) => ({
    ...season,
    recalled: [...season.recalled, { division, round }],
  }),
  RoundClosed: (season, event) =>
    withRound(season, event, () => ({ terms: null, fixtures: [], bookings: [] })),
  PlayerTransferred: (season) => season,
  NameClaimed: afterClaim,
  CaptainReplaced: (season) => season,
} satisfies Partial<Evolvers>;

function change(
  season: Season,
  number: number,
  to: (fixture: SeasonFixture) => Partial<SeasonFixture>,
): Season {
  const fixture = fixtureOf(season, number);
  return fixture ? withFixture(season, number, to(fixture)) : season;
}
