import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { SIDES } from '../result';
import { bookingsIn } from './bookings';
import { roundOf, unfinishedFixtures, type Rosters, type Season } from './season';

/** A person takes over a player who was added by name alone. `rosters` are as they stood before. */
export function claimName(
  season: Season,
  { player, account }: BodyOf<'NameClaimed'>,
  rosters: Rosters,
): Decision<SeasonEvent> {
  const hasWithout = (one: string, other: string): boolean =>
    Object.values(rosters).some((roster) => roster.includes(one) && !roster.includes(other));
  if (hasWithout(player, account) && hasWithout(account, player)) {
    return refuse(
      'claim-both-sides',
      'That name plays for a rival of your own team in a season that is under way. Leave your team first, or claim the name once the season has ended.',
    );
  }
  const own = [account, ...formerNames(season, account)];
  for (const fixture of unfinishedFixtures(season)) {
    const bookings = bookingsIn(roundOf(season, fixture));
    const isSeated = (id: string): boolean => SIDES.some((side) => bookings.get(id) === fixture[side]);
    if (!isSeated(player)) continue;
    if (own.some(isSeated)) {
      return refuse(
        'claim-both-seated',
        'You and that name both have seats in a fixture that has not ended. Claim it afterwards.',
      );
    }
    if (fixture.began && fixture.duty?.player === account) {
      return refuse(
        'claim-moderating',
        'You are the Moderator of a fixture in which that name is playing. Claim it afterwards.',
      );
    }
  }
  return accept({ type: 'NameClaimed', player, account });
}

/** The account inherits what binds the name: its team in each round, its place in play-offs and its days away. */
export function afterClaim(season: Season, { player, account }: BodyOf<'NameClaimed'>): Season {
  const extended = (rosters: Rosters): Rosters =>
    Object.fromEntries(
      Object.entries(rosters).map(([team, roster]) => [
        team,
        roster.includes(player) ? [...roster, account] : roster,
      ]),
    );
  return {
    ...season,
    claims: [...season.claims, { player, account }],
    away: season.away.map((spell) => (spell.player === player ? { ...spell, player: account } : spell)),
    stages: season.stages.map((stage) => ({
      ...stage,
      registered: stage.registered && extended(stage.registered),
    })),
    rounds: season.rounds.map((round) => {
      const team = bookingsIn(round).get(player);
      return team ? { ...round, bookings: [[account, team] as const, ...round.bookings] } : round;
    }),
  };
}

export function formerNames({ claims }: Season, account: string): string[] {
  return claims.flatMap((claim) => (claim.account === account ? claim.player : []));
}
