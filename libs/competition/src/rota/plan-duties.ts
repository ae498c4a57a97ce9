import { isNameOnly } from '@spellkeeper/game';
import type { BodyOf, SeasonEvent } from '../events';
import { SIDES } from '../result';
import { unfinishedFixtures, type Season, type SeasonContext, type SeasonFixture } from '../season/season';
import { Availability } from './availability';
import { canCover, canSpare } from './cover';
import { listBy } from './list-by';
import type { DutyReason } from './reasons';
import { shareOut, SUITS } from './share-out';
import { servingTeams, stageKey, teamsOfStage } from './teams-on-rota';

type PlannedDuty = BodyOf<'DutiesPlanned'>['duties'][number];
export type RotaContext = Pick<SeasonContext, 'rosters' | 'now'>;

/** A team as the rota sees it. */
interface Pool {
  readonly team: string;
  readonly club: string;
  readonly members: readonly string[];
  /** Its duties that have no name yet. */
  readonly unnamed: SeasonFixture[];
}

/**
 * Gives a team to each unfinished fixture that has none, or whose team can no longer send anyone, and takes a duty back
 * from the organiser once a team can do it. No other duty moves.
 */
export function planDuties(season: Season, context: RotaContext): SeasonEvent[] {
  return planAround(season, context, []);
}

/** The same, just after some fixtures have been moved. Where two duties now collide, it is theirs that gives way. */
export function planAround(season: Season, context: RotaContext, moved: readonly number[]): SeasonEvent[] {
  const duties = new Rota(season, context).changes(new Set(moved));
  return duties.length > 0 ? [{ type: 'DutiesPlanned', duties }] : [];
}

/** Those of the fixtures whose Moderator cannot stay, or that have none. It notes where those who stay will be. */
export function withoutModerator(
  season: Season,
  people: Availability,
  fixtures = unfinishedFixtures(season),
): SeasonFixture[] {
  const serving = new Set(servingTeams(season).map(({ team }) => team));
  return fixtures.filter((fixture) => {
    const { team, player } = fixture.duty ?? {};
    // Someone whose team withdraws sees through a fixture that has begun.
    if (!team || !player || !(serving.has(team) || fixture.began) || !people.membersOf(team).includes(player))
      return true;
    if (!people.ableFor(fixture, true)(player)) return true;
    people.name(player, fixture);
    return false;
  });
}

class Rota {
  private readonly people: Availability;
  private readonly pools: ReadonlyMap<string, Pool>;
  /** Without the teams in which nobody has an account, which may be nearly all of a large event's. */
  private readonly candidates: readonly Pool[];
  private readonly clubs: ReadonlyMap<string, string>;

  constructor(
    private readonly season: Season,
    { rosters, now }: RotaContext,
  ) {
    this.people = new Availability(season, rosters, now);
    this.clubs = new Map(season.entrants.map(({ team, club }) => [team, club]));
    this.pools = new Map(
      servingTeams(season).map(({ team, club }) => [
        team,
        { team, club, members: this.people.membersOf(team), unnamed: [] },
      ]),
    );
    this.candidates = [...this.pools.values()].filter(
      ({ members }) => members.length === 0 || !members.every(isNameOnly),
    );
  }

  changes(moved: ReadonlySet<number>): PlannedDuty[] {
    const { season, people } = this;
    const fixtures = listBy(unfinishedFixtures(season), ({ number }) => moved.has(number));
    const vacant = withoutModerator(season, people, fixtures.get(false) ?? []).filter(
      (fixture) => !this.keepsTeam(fixture),
    );
    const unnamed: PlannedDuty[] = [];
    for (const fixture of fixtures.get(true) ?? []) {
      const { duty } = fixture;
      if (this.canSpareModerator(fixture) && withoutModerator(season, people, [fixture]).length === 0)
        continue;
      if (!this.keepsTeam(fixture)) vacant.push(fixture);
      else if (duty?.player) unnamed.push({ fixture: fixture.number, team: duty.team, reason: duty.reason });
    }
    return [...unnamed, ...[...listBy(vacant, stageKey).values()].flatMap((ofStage) => this.fill(ofStage))];
  }

  private canSpareModerator(fixture: SeasonFixture): boolean {
    const { team, player } = fixture.duty ?? {};
    const pool = this.pools.get(team ?? '');
    return Boolean(pool && player && canSpare(this.people, player, fixture, pool.unnamed));
  }

  private keepsTeam(fixture: SeasonFixture): boolean {
    const pool = this.pools.get(fixture.duty?.team ?? '');
    const keeps = pool !== undefined && this.canServe(fixture)(pool) && this.fits(pool, fixture, []);
    if (keeps) pool.unnamed.push(fixture);
    return keeps;
  }

  /** The vacancies of one stage go round its own teams. The season's others are asked only for what is left. */
  private fill(fixtures: readonly SeasonFixture[]): PlannedDuty[] {
    const [first] = fixtures;
    if (!first) return [];
    const vacant = new Set(fixtures);
    const standing = this.season.fixtures.filter(
      (fixture) =>
        stageKey(fixture) === stageKey(first) && fixture.standing !== 'called-off' && !vacant.has(fixture),
    );
    const given = listBy(standing, ({ duty }) => duty?.team);
    const own = new Set(teamsOfStage(this.season, first));
    const changed: PlannedDuty[] = [];
    for (const isOwn of [true, false]) {
      const duties = [...vacant];
      const pools = shareOut<SeasonFixture, Pool>({
        duties,
        teams: this.candidates.filter(({ team }) => own.has(team) === isOwn),
        given: ({ team }) => given.get(team)?.length ?? 0,
        drawbacks: (fixture) => this.drawbacks(fixture),
        ...(this.people.hasPlaces && { fits: (pool, fixture, others) => this.fits(pool, fixture, others) }),
      });
      for (const [index, fixture] of duties.entries()) {
        const pool = pools[index];
        if (!pool) continue;
        vacant.delete(fixture);
        pool.unnamed.push(fixture);
        changed.push({
          fixture: fixture.number,
          team: pool.team,
          reason: isOwn ? this.whyTeam(pool, fixture) : 'from-outside',
        });
      }
    }
    const forOrganiser = [...vacant].map((fixture) => ({ fixture, reason: this.whyOrganiser(fixture) }));
    return changed.concat(
      forOrganiser
        .filter(({ fixture: { duty }, reason }) => duty?.reason !== reason)
        .map(({ fixture, reason }) => ({ fixture: fixture.number, team: null, reason })),
    );
  }

  /** A team that nobody has joined yet is given the benefit of the doubt, until the round opens. */
  private canServe(fixture: SeasonFixture): (pool: Pool) => boolean {
    const isAble = this.people.ableFor(fixture);
    const isOpen = this.people.isOpen(fixture);
    return ({ team, members }) =>
      team !== fixture.home &&
      team !== fixture.away &&
      (members.length === 0 ? !isOpen : members.some(isAble));
  }

  private fits(
    { members, unnamed }: Pool,
    fixture: SeasonFixture,
    others: readonly SeasonFixture[],
  ): boolean {
    if (!this.people.hasPlaces || members.length === 0) return true;
    return canCover(fixture, [...unnamed, ...others], (duty) => members.filter(this.people.ableFor(duty)));
  }

  private drawbacks(fixture: SeasonFixture): (pool: Pool) => number {
    const canServe = this.canServe(fixture);
    const playing = this.people.playingDuring(fixture);
    const isFree = (member: string): boolean => !playing.has(member);
    const [home, away] = SIDES.map((side) => this.clubs.get(fixture[side]));
    return (pool) => {
      if (!canServe(pool)) return SUITS.never;
      const free = pool.members.length === 0 ? isFree(pool.team) : pool.members.some(isFree);
      return (
        (pool.club === home || pool.club === away ? SUITS.sameClub : SUITS.well) +
        (free ? SUITS.well : SUITS.playing)
      );
    };
  }

  private whyTeam({ club }: Pool, fixture: SeasonFixture): DutyReason {
    if (fixture.duty?.team) return 'stand-in';
    return SIDES.some((side) => this.clubs.get(fixture[side]) === club) ? 'same-club' : 'turn';
  }

  private whyOrganiser(fixture: SeasonFixture): DutyReason {
    const { home, away } = fixture;
    if (this.pools.size === [home, away].filter((team) => this.pools.has(team)).length)
      return 'no-neutral-team';
    const isNeutral = this.people.neutralFor(fixture);
    const hasNeutral = ({ team, members }: Pool): boolean =>
      team !== home && team !== away && members.some(isNeutral);
    return this.candidates.some(hasNeutral) ? 'nobody-available' : 'no-neutral-member';
  }
}
