import type { Type } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Clubs, type Club } from '../clubs/clubs';
import { answer, type Answer } from '../graphql/answer';
import { Sent } from '../graphql/context';
import { Leagues, type LeagueRecord } from '../leagues/records/leagues';
import type { Sending } from '../ledger/ledger-command';
import { Privacy, type PlaceKind, type Visibility } from './privacy';
import { VisibilityCommand } from './visibility-command';

@Resolver()
class VisibilityResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly clubs: Clubs,
    private readonly leagues: Leagues,
  ) {}

  @Mutation()
  async setClubVisibility(
    @Sent() sending: Sending,
    @Args() { clubId, visibility }: { clubId: string; visibility: Visibility },
  ): Promise<Answer<Club>> {
    const command = new VisibilityCommand(sending, clubId, { type: 'SetClubVisibility', visibility });
    return answer(await this.bus.execute(command), 'Club', () => this.clubs.load(clubId));
  }

  @Mutation()
  async setLeagueVisibility(
    @Sent() sending: Sending,
    @Args()
    { leagueId, visibility, withClubs }: { leagueId: string; visibility: Visibility; withClubs: boolean },
  ): Promise<Answer<LeagueRecord>> {
    const command = new VisibilityCommand(sending, leagueId, {
      type: 'SetLeagueVisibility',
      visibility,
      withClubs,
    });
    return answer(await this.bus.execute(command), 'League', () => this.leagues.load(leagueId));
  }
}

/** For a type that takes its visibility from its club or league. */
function inherited(type: string, kind: PlaceKind): Type {
  @Resolver(type)
  class VisibilityField {
    constructor(private readonly privacy: Privacy) {}

    @ResolveField()
    visibility({ id }: { id: string }): Promise<Visibility | null> {
      return this.privacy.visibilityOf(kind, id);
    }
  }
  return VisibilityField;
}

export const VISIBILITY_RESOLVERS = [
  VisibilityResolver,
  inherited('Team', 'team'),
  inherited('Game', 'game'),
];
