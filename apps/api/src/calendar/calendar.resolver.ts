import { Args, Context, Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import {
  countingFixtures,
  DATE_SETTERS,
  RHYTHMS,
  unfinishedFixtures,
  USUAL_CALENDARS,
  type Calendar,
  type HomeNight,
  type RoundKey,
} from '@spellkeeper/competition';
import { Names } from '../accounts/names';
import { refusalAnswer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import { enumValues } from '../graphql/enums';
import { paginate, type Connection, type PageArguments } from '../graphql/pagination';
import type { EffectsNode } from '../leagues/effects/describe-effects';
import { SeasonEffects } from '../leagues/effects/season-effects';
import { Fixtures } from '../leagues/records/fixtures';
import type { FixtureRecord } from '../leagues/records/records';
import { SeasonStates } from '../leagues/records/season-states';
import { Seasons, type SeasonNode } from '../leagues/records/seasons';
import { seasonStream } from '../leagues/streams';
import type { Sending } from '../ledger/ledger-command';
import { calendarFrom, type CalendarInput } from './calendar-input';
import { TASK_KINDS } from './calendar-tasks';
import type { ClashNode } from './describe-dates';
import { SeasonRequests } from './season-requests';
import { timetableOf, type Timetable } from './timetable';

export const calendarEnums = {
  Rhythm: enumValues(RHYTHMS),
  DateSetter: enumValues(DATE_SETTERS),
  CalendarTaskKind: enumValues(TASK_KINDS),
};

const MOST_POSTPONED = 100;

interface CalendarArguments {
  readonly seasonId: string;
  readonly calendar?: CalendarInput | null;
}

interface RoundArguments {
  readonly seasonId: string;
  readonly division: number;
  readonly round: number;
  readonly alongWith: readonly RoundKey[];
  readonly startsAt: number;
}

@Resolver('Season')
export class CalendarResolver {
  constructor(
    private readonly requests: SeasonRequests,
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly effects: SeasonEffects,
  ) {}

  @Mutation()
  async setCalendar(
    @Sent() sending: Sending,
    @Args() { seasonId, calendar }: CalendarArguments,
  ): Promise<Answer<SeasonNode>> {
    const checked = calendarFrom(calendar);
    if (!checked.ok) return refusalAnswer(checked.refusal);
    return this.requests.answer(sending, seasonId, { type: 'SetCalendar', calendar: checked.value });
  }

  @Query()
  async previewCalendar(
    @Args() { seasonId, calendar }: CalendarArguments,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<{ timetable: Timetable; effects: EffectsNode | null }>> {
    const checked = calendarFrom(calendar);
    if (!checked.ok) return refusalAnswer(checked.refusal);
    const request = { type: 'SetCalendar', calendar: checked.value } as const;
    const started = (await this.seasons.find(seasonId))?.started;
    const ifStarted = started
      ? null
      : await this.requests.rehearse(actor, seasonId, request, { request: { type: 'StartSeason' } });
    // A season that cannot start yet has no rounds to show, but it has the dates that they will take.
    const rehearsed = ifStarted?.ok ? ifStarted : await this.requests.rehearse(actor, seasonId, request);
    if (!rehearsed.ok) return refusalAnswer(rehearsed.refusal);
    const { state } = await rehearsed.rehearsal.after(seasonStream, seasonId);
    if (!state) throw new Error(`There is no season ${seasonId}.`);
    const effects = started ? await this.effects.of(rehearsed.rehearsal, seasonId) : null;
    return { __typename: 'CalendarPreview', timetable: timetableOf(state, Date.now()), effects };
  }

  @Mutation()
  moveRound(
    @Sent() sending: Sending,
    @Args() { seasonId, division, round, startsAt, alongWith }: RoundArguments,
  ): Promise<Answer<SeasonNode>> {
    return this.requests.answer(sending, seasonId, {
      type: 'MoveRound',
      division,
      round,
      startsAt,
      alongWith,
    });
  }

  @Query()
  previewRoundMove(
    @Args() { seasonId, ...move }: RoundArguments,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<EffectsNode>> {
    return this.requests.preview(actor, seasonId, { type: 'MoveRound', ...move });
  }

  @Query()
  usualCalendar(@Args('rhythm') rhythm: Calendar['rhythm']): Calendar {
    const firstDay = new Date().toISOString().slice(0, 10);
    return {
      ...USUAL_CALENDARS[rhythm],
      rhythm,
      timeZone: 'UTC',
      firstDay,
      skipped: [],
      venues: [],
      venue: null,
      homes: [],
    };
  }

  @ResolveField()
  async calendar({ id }: SeasonNode): Promise<Calendar | null> {
    return (await this.states.load(id)).state.calendar;
  }

  @ResolveField()
  async earlierCalendar({ league, number }: SeasonNode): Promise<Calendar | null> {
    const earlier = (await this.seasons.ofLeague(league)).find((season) => season.number === number - 1);
    return earlier ? this.calendar(earlier) : null;
  }

  @ResolveField()
  async timetable({ id }: SeasonNode): Promise<Timetable> {
    return timetableOf((await this.states.load(id)).state, Date.now());
  }

  @ResolveField()
  async datedFixtures(
    { id }: SeasonNode,
    { played, team, ...page }: PageArguments & { played: boolean; team?: string | null },
  ): Promise<Connection<FixtureRecord>> {
    const listed = countingFixtures((await this.states.load(id)).state)
      .filter(
        ({ result, home, away }) => Boolean(result) === played && (!team || team === home || team === away),
      )
      .flatMap(({ number, date }) => (date?.times ? { number, startsAt: date.times.startsAt } : []))
      .sort((one, other) => (one.startsAt - other.startsAt) * (played ? -1 : 1));
    return paginate(page, {
      // If the cursor's fixture has left the list, the list begins again.
      fetch: (after, take) =>
        this.fixtures.numbered(
          id,
          listed.slice(listed.findIndex(({ number }) => number === after) + 1).slice(0, take),
        ),
      placeOf: ({ number }) => number,
    });
  }

  @ResolveField()
  async postponedFixtures({ id }: SeasonNode): Promise<FixtureRecord[]> {
    const postponed = unfinishedFixtures((await this.states.load(id)).state).filter(
      ({ date }) => date && !date.times,
    );
    return this.fixtures.numbered(id, postponed.slice(0, MOST_POSTPONED));
  }
}

@Resolver('HomeNight')
export class HomeNightResolver {
  @ResolveField()
  teamId({ team }: HomeNight): string {
    return team;
  }
}

@Resolver('VenueClash')
export class VenueClashResolver {
  constructor(private readonly names: Names) {}

  @ResolveField()
  fixtures({ fixtures }: ClashNode): Promise<string[]> {
    return Promise.all(
      fixtures.map(async ({ home, away }) =>
        (await Promise.all([this.names.load(home), this.names.load(away)])).join(' v '),
      ),
    );
  }
}
