import { Module } from '@nestjs/common';
import { CalendarJobs } from './calendar-jobs';
import { CalendarTasksResolver } from './calendar-tasks.resolver';
import { CalendarResolver, HomeNightResolver, VenueClashResolver } from './calendar.resolver';
import { DateMutationsResolver } from './date-mutations.resolver';
import { FixtureDatesResolver } from './fixture-dates.resolver';
import { RotaMutationsResolver } from './rota-mutations.resolver';
import { FixtureRotaResolver, SeasonRotaResolver } from './rota.resolver';
import { SeasonRequests } from './season-requests';
import { VENUE_RESOLVERS } from './venue.resolvers';

const RESOLVERS = [
  CalendarResolver,
  CalendarTasksResolver,
  DateMutationsResolver,
  FixtureDatesResolver,
  FixtureRotaResolver,
  HomeNightResolver,
  RotaMutationsResolver,
  SeasonRotaResolver,
  VenueClashResolver,
];

@Module({ providers: [CalendarJobs, SeasonRequests, ...RESOLVERS, ...VENUE_RESOLVERS] })
export class CalendarModule {}
