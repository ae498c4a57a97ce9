import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  appointmentFor,
  fixtureOf,
  isPlayedOverDays,
  isUnplayed,
  otherSide,
  roundOf,
  SIDES,
  type FixtureDate,
  type Season,
  type SeasonFixture,
  type Side,
} from '@spellkeeper/competition';
import { Ledger } from '@spellkeeper/ledger';
import { Teams, type Team } from '../clubs/teams';
import type { GraphqlContext } from '../graphql/context';
import { Officials } from '../leagues/officials';
import { Leagues } from '../leagues/records/leagues';
import type { FixtureRecord } from '../leagues/records/records';
import { SeasonStates } from '../leagues/records/season-states';
import { fixtureStream } from '../leagues/streams';
import { permits } from '../policy/policy';
import { captainedSides } from './roles';

interface DateNode extends Omit<FixtureDate, 'times'> {
  readonly startsAt: number | undefined;
  readonly checkInOpensAt: number | undefined;
  readonly isOverDays: boolean;
}

interface ProposalNode {
  readonly team: Team;
  readonly startsAt: number | null;
  readonly venue: string | null;
  readonly viewerCanAgree: boolean;
  readonly viewerCanDrop: boolean;
}

interface AttendanceNode {
  readonly checkInClosesAt: number | undefined;
  readonly isOverdue: boolean;
  readonly teams: {
    side: Side;
    team: Team;
    isCheckedIn: boolean;
    isAbsent: boolean;
    viewerCanCheckIn: boolean;
  }[];
}

@Resolver('Fixture')
export class FixtureDatesResolver {
  constructor(
    private readonly ledger: Ledger,
    private readonly states: SeasonStates,
    private readonly leagues: Leagues,
    private readonly teams: Teams,
    private readonly officials: Officials,
  ) {}

  @ResolveField()
  async date({ season, number }: FixtureRecord): Promise<DateNode | null> {
    const { state } = await this.states.load(season);
    const fixture = fixtureOf(state, number);
    if (!fixture?.date || fixture.standing === 'called-off') return null;
    const terms = roundOf(state, fixture)?.terms ?? state.settings;
    const { times } = appointmentFor(fixture.date, terms);
    return {
      ...fixture.date,
      startsAt: times?.startsAt,
      checkInOpensAt: times?.checkInAt,
      isOverDays: isPlayedOverDays(terms),
    };
  }

  @ResolveField()
  async dateProposal(
    record: FixtureRecord,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<ProposalNode | null> {
    const proposal = (await this.unfinished(record))?.fixture.proposal;
    if (!proposal) return null;
    const sides = await captainedSides(record, actor, this.teams);
    return {
      ...proposal,
      team: await this.teams.load(record[proposal.side]),
      viewerCanAgree: sides.includes(otherSide(proposal.side)),
      viewerCanDrop: sides.length > 0,
    };
  }

  @ResolveField()
  async attendance(
    record: FixtureRecord,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<AttendanceNode | null> {
    if (record.calls.length === 0 || !(await this.date(record))) return null;
    const { state: fixture } = await this.ledger.read(fixtureStream, record.id);
    if (!fixture?.attendance) return null;
    const { checkIn, checkedIn, absent, overdue } = fixture.attendance;
    const isWanted = checkIn !== null && isUnplayed(fixture);
    const official = await this.officials.rolesIn(record, actor);
    const teams = SIDES.map(async (side) => {
      const team = await this.teams.load(record[side]);
      const roles = actor && team.roster.includes(actor.id) ? (['player'] as const) : official;
      return {
        side,
        team,
        isCheckedIn: checkedIn[side],
        isAbsent: absent?.includes(side) ?? false,
        viewerCanCheckIn: isWanted && !checkedIn[side] && permits('CheckIn', actor, roles),
      };
    });
    return {
      checkInClosesAt: checkIn?.deadline,
      isOverdue: overdue && isUnplayed(fixture),
      teams: await Promise.all(teams),
    };
  }

  @ResolveField()
  async viewerCanReschedule(record: FixtureRecord, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    const found = await this.unfinished(record);
    return found !== null && this.leagues.permits('RescheduleFixture', found.season.league, actor);
  }

  @ResolveField()
  async viewerCanProposeDate(record: FixtureRecord, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    const found = await this.unfinished(record);
    if (!found || (found.fixture.date?.playBy ?? Infinity) <= Date.now()) return false;
    return (await captainedSides(record, actor, this.teams)).length > 0;
  }

  private async unfinished({
    season: id,
    number,
  }: FixtureRecord): Promise<{ season: Season; fixture: SeasonFixture } | null> {
    const { state: season } = await this.states.load(id);
    const fixture = fixtureOf(season, number);
    return fixture?.standing === 'counts' && !fixture.result ? { season, fixture } : null;
  }
}
