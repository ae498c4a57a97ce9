import { Global, Module } from '@nestjs/common';
import { Addresses } from './addresses';
import { ClubCommandHandler } from './club-command';
import { ClubPuzzlesResolver } from './club-puzzles.resolver';
import { ClubTables } from './club-tables';
import { ClubResolver } from './club.resolver';
import { Clubs } from './clubs';
import { Invitations } from './invitations';
import { TeamCommandHandler } from './team-command';
import { TeamMutationsResolver } from './team-mutations.resolver';
import { TeamResolver } from './team.resolver';
import { Teams } from './teams';
import { ViewerClubsResolver } from './viewer-clubs.resolver';

@Global()
@Module({
  providers: [
    ClubCommandHandler,
    TeamCommandHandler,
    Addresses,
    ClubTables,
    Clubs,
    Teams,
    Invitations,
    ClubResolver,
    ClubPuzzlesResolver,
    TeamResolver,
    TeamMutationsResolver,
    ViewerClubsResolver,
  ],
  exports: [Addresses, Clubs, Invitations, Teams],
})
export class ClubsModule {}
