import type { Type } from '@nestjs/common';
import { ResolveField, Resolver } from '@nestjs/graphql';
import { Names } from '../accounts/names';
import { venueName } from './venues';

/** The field of each type that the rules fill with a venue's id. */
const VENUE_FIELDS = {
  Calendar: 'venue',
  DateProposal: 'venue',
  FixtureDate: 'venue',
  HomeNight: 'venue',
  TimeAndPlace: 'venue',
  Venue: 'name',
  VenueClash: 'venue',
};

export const VENUE_RESOLVERS = Object.entries(VENUE_FIELDS).map(([type, field]): Type => {
  @Resolver(type)
  class VenueResolver {
    constructor(private readonly names: Names) {}

    @ResolveField(field)
    name(parent: Readonly<Record<string, string | null>>): Promise<string | null> {
      return venueName(this.names, parent[field]);
    }
  }
  return VenueResolver;
});
