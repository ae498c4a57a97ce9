import { at } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { SIDES } from '../result';
import { planRota } from '../rota/plan';
import type { DutyReason } from '../rota/reasons';
import { playersNeeded } from './board-terms';
import {
  isOpen,
  unfinishedFixtures,
  type Rosters,
  type Season,
  type SeasonContext,
  type SeasonFixture,
} from './season';

type PlannedDuty = BodyOf<'DutiesPlanned'>['duties'][number];

/**
 * Gives a team to each fixture that has none, or whose team turns out to have nobody to send, and takes a duty back from
 * the organiser once a team can do it. No other duty moves.
 * Rosters change, so it is only once a round opens that a team is asked to have a neutral member.
 */
export function planDuties(season: Season, { rosters }: Pick<SeasonContext, 'rosters'>): SeasonEvent[] {
  const canServe = (team: string, fixture: SeasonFixture): boolean =>
    !playsIn(team, fixture) &&
    (!isOpen(season, fixture) || neutralMembers(team, fixture, rosters).length > 0);
  const vacant = unfinishedFixtures(season).filter((fixture) => {
    const { duty } = fixture;
    if (!duty) return true;
    if (duty.team === null) return season.entrants.some(({ team }) => canServe(team, fixture));
    return !canServe(duty.team, fixture);
  });
  if (vacant.length === 0) return [];

  const teams = planRota(
    vacant.map((fixture) => ({
      round: fixture.round,
      candidates: season.entrants
        .filter(({ team }) => canServe(team, fixture))
        .map(({ team }) => ({ team, sameClub: sharesClub(season, team, fixture) })),
    })),
    {
      duties: season.fixtures.flatMap((fixture) => {
        const team = fixture.duty?.team;
        const stands = fixture.standing !== 'called-off' && !vacant.includes(fixture);
        return team && stands ? [{ team, round: fixture.round }] : [];
      }),
      freeMembers: (team, round) => freeMembers(season, team, round, rosters).length,
    },
  );
  const duties = vacant.map((fixture, index): PlannedDuty => {
    const team = at(teams, index);
    return { fixture: fixture.number, team, reason: reasonFor(season, team, fixture) };
  });
  return [{ type: 'DutiesPlanned', duties }];
}

/** Names the person for one open fixture, so that the next choice counts this duty. */
export function assignModerator(season: Season, { rosters, organiser }: SeasonContext): SeasonEvent[] {
  for (const fixture of unfinishedFixtures(season)) {
    if (!fixture.duty || !isOpen(season, fixture)) continue;
    const { team, player: present, reason } = fixture.duty;
    const able = team === null ? [organiser] : neutralMembers(team, fixture, rosters);
    if (present !== null && able.includes(present)) continue;
    const player = team === null ? organiser : nextInTurn(season, team, able, fixture, rosters);
    return [{ type: 'ModeratorAssigned', fixture: fixture.number, team, player, reason }];
  }
  return [];
}

/** The member with the fewest duties; of those, one who is free; of those, the first on the roster. */
function nextInTurn(
  season: Season,
  team: string,
  members: readonly string[],
  { round }: SeasonFixture,
  rosters: Rosters,
): string {
  const free = freeMembers(season, team, round, rosters);
  const given = season.fixtures.filter(
    ({ duty, standing }) => duty?.team === team && standing !== 'called-off',
  );
  const duties = (member: string): number => given.filter(({ duty }) => duty?.player === member).length;
  const busy = (member: string): number => (free.includes(member) ? 0 : 1);
  const inTurn = members.toSorted((one, other) => duties(one) - duties(other) || busy(one) - busy(other));
  return at(inTurn, 0);
}

function playsIn(team: string, { home, away }: SeasonFixture): boolean {
  return team === home || team === away;
}

function neutralMembers(team: string, fixture: SeasonFixture, rosters: Rosters): string[] {
  const playing = SIDES.flatMap((side) => rosters[fixture[side]] ?? []);
  return (rosters[team] ?? []).filter((member) => !playing.includes(member));
}

/** Line-ups come later, so a team that has a fixture is expected to field the top of its roster. */
function freeMembers(season: Season, team: string, round: number, rosters: Rosters): readonly string[] {
  const plays = season.fixtures.some(
    (fixture) => fixture.round === round && fixture.standing === 'counts' && playsIn(team, fixture),
  );
  return (rosters[team] ?? []).slice(plays ? playersNeeded(season.settings) : 0);
}

function sharesClub({ entrants }: Season, team: string, fixture: SeasonFixture): boolean {
  const clubOf = (wanted: string): string | undefined => entrants.find(({ team }) => team === wanted)?.club;
  return SIDES.some((side) => clubOf(fixture[side]) === clubOf(team));
}

function reasonFor(season: Season, team: string | null, fixture: SeasonFixture): DutyReason {
  if (team === null) return season.entrants.length > SIDES.length ? 'no-neutral-member' : 'no-neutral-team';
  if (fixture.duty?.team) return 'stand-in';
  return sharesClub(season, team, fixture) ? 'same-club' : 'turn';
}
