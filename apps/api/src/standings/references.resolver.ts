import type { Type } from '@nestjs/common';
import { ResolveField, Resolver } from '@nestjs/graphql';
import { Players, type Player } from '../accounts/players';
import { Clubs, type Club } from '../clubs/clubs';
import { Teams, type Team } from '../clubs/teams';
import { Fixtures } from '../leagues/records/fixtures';
import type { FixtureRecord } from '../leagues/records/records';
import { Seasons, type SeasonNode } from '../leagues/records/seasons';

// Rows of the standings hold ids. These load what the ids stand for, if a query asks.

export interface HonourNode {
  readonly kind: string;
  readonly season: string;
  readonly division: string | null;
  readonly team: string;
  readonly players: readonly string[];
}

function withPlayer(type: string): Type {
  @Resolver(type)
  class PlayerField {
    constructor(private readonly players: Players) {}

    @ResolveField()
    player({ playerId }: { playerId: string }): Promise<Player> {
      return this.players.load(playerId);
    }
  }
  return PlayerField;
}

function withFixture(type: string): Type {
  @Resolver(type)
  class FixtureField {
    constructor(private readonly fixtures: Fixtures) {}

    @ResolveField()
    async fixture({ fixtureId }: { fixtureId: string | null }): Promise<FixtureRecord | null> {
      return fixtureId === null ? null : this.fixtures.load(fixtureId);
    }
  }
  return FixtureField;
}

@Resolver('ClubLine')
class ClubLineResolver {
  constructor(private readonly clubs: Clubs) {}

  @ResolveField()
  club({ id }: { id: string }): Promise<Club> {
    return this.clubs.load(id);
  }
}

@Resolver('TeamLine')
class TeamLineResolver {
  constructor(private readonly teams: Teams) {}

  @ResolveField()
  team({ id }: { id: string }): Promise<Team> {
    return this.teams.load(id);
  }
}

@Resolver('RatedGame')
class RatedGameResolver {
  constructor(private readonly players: Players) {}

  @ResolveField()
  opponents({ opponents }: { opponents: string[] }): Promise<Player[]> {
    return Promise.all(opponents.map((id) => this.players.load(id)));
  }
}

@Resolver('Honour')
class HonourResolver {
  constructor(
    private readonly seasons: Seasons,
    private readonly teams: Teams,
    private readonly people: Players,
  ) {}

  @ResolveField()
  season({ season }: HonourNode): Promise<SeasonNode> {
    return this.seasons.load(season);
  }

  @ResolveField()
  team({ team }: HonourNode): Promise<Team> {
    return this.teams.load(team);
  }

  @ResolveField()
  players({ players }: HonourNode): Promise<Player[]> {
    return Promise.all(players.map((id) => this.people.load(id)));
  }
}

export const REFERENCE_RESOLVERS = [
  ...['PlayerLine', 'Mark', 'Rung'].map(withPlayer),
  ...['Encounter', 'RatedGame'].map(withFixture),
  ClubLineResolver,
  TeamLineResolver,
  RatedGameResolver,
  HonourResolver,
];
