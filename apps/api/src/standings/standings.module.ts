import { Module } from '@nestjs/common';
import { Archive } from './archive';
import { CareerResolver } from './career.resolver';
import { PlayerResolver, PracticeResolver } from './player.resolver';
import { RatingListResolver, RatingResolver } from './rating.resolver';
import { REFERENCE_RESOLVERS } from './references.resolver';
import { RivalryResolver } from './rivalry.resolver';
import { Scopes } from './scopes';
import { StandingsResolver } from './standings.resolver';

@Module({
  providers: [
    Archive,
    Scopes,
    CareerResolver,
    PlayerResolver,
    PracticeResolver,
    RatingListResolver,
    RatingResolver,
    RivalryResolver,
    StandingsResolver,
    ...REFERENCE_RESOLVERS,
  ],
})
export class StandingsModule {}
