import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import type { GameSummary } from '@spellkeeper/game';
import { Ledger, Projections, type Projection } from '@spellkeeper/ledger';
import { clubsProjection } from '../clubs/clubs.projection';
import { docketsProjection } from '../disputes/dockets.projection';
import { gameStream } from '../games/game-stream';
import { batchOne } from '../graphql/batch';
import { leaguesProjection } from '../leagues/records/leagues.projection';
import type { Visibility } from './visibility';

/** `game` also takes the id of a board, a docket or a dispute, and `fixture` that of a line-up. A `circle` is a club or a league. */
export type PlaceKind = 'league' | 'season' | 'fixture' | 'game' | 'club' | 'team' | 'circle';

/** What decides who may see something. */
export interface Home {
  readonly visibility: Visibility;
  /** A sample league that an administrator has put away. */
  readonly hidden: boolean;
  /** The clubs and leagues whose members are at home there. */
  readonly circles: readonly string[];
  /** Those who are at home there whatever they belong to: a game's own players, and its scorer. */
  readonly people?: readonly (string | null)[];
}

const OPEN: Home = { visibility: 'public', hidden: false, circles: [] };

const HOMES = {
  league: `SELECT "id", "visibility", "hidden", ARRAY["id"] AS "circles" FROM "League" WHERE "id" = ANY($1)`,
  season: `SELECT s."id", "visibility", "hidden", ARRAY["league"] AS "circles"
    FROM "Season" s JOIN "League" l ON l."id" = "league" WHERE s."id" = ANY($1)`,
  club: `SELECT "id", "visibility", false AS "hidden", ARRAY["id"] AS "circles" FROM "Club" WHERE "id" = ANY($1)`,
  // Opponents and officials need a team's roster, however private its club.
  team: `SELECT t."id", "visibility", false AS "hidden", "club" || CASE WHEN "visibility" <> 'public'
      THEN ARRAY(SELECT "league" FROM "Season" WHERE "teams" @> ARRAY[t."id"]) ELSE '{}' END AS "circles"
    FROM "Team" t JOIN "Club" c ON c."id" = "club" WHERE t."id" = ANY($1)`,
};

const CIRCLES = `
  SELECT player AS "id", clubs || ARRAY(SELECT "club" FROM "Team" WHERE "id" = ANY(teams))
    || ARRAY(SELECT "league" FROM "Season" WHERE "teams" && own.teams)
    || ARRAY(SELECT "id" FROM "League" WHERE "organiser" = player)
    || ARRAY(SELECT "league" FROM "Deputy" d WHERE d."player" = asked.player) AS "circles"
  FROM unnest($1::text[]) asked(player),
    LATERAL (SELECT ARRAY(SELECT "id" FROM "Club" WHERE "secretary" = player) AS clubs) run,
    LATERAL (SELECT ARRAY(SELECT "id" FROM "Team" WHERE "roster" @> ARRAY[player] OR "club" = ANY(clubs)) AS teams) own`;

/** Finds the club or league that something belongs to, and those that a person belongs to. */
@Injectable()
export class Homes {
  private readonly league = this.finder<Home>(HOMES.league, leaguesProjection);
  private readonly season = this.finder<Home>(HOMES.season, leaguesProjection);
  private readonly club = this.finder<Home>(HOMES.club, clubsProjection);
  private readonly team = this.finder<Home>(HOMES.team, clubsProjection, leaguesProjection);
  private readonly member = this.finder<Pick<Home, 'circles'>>(
    CIRCLES,
    clubsProjection,
    leaguesProjection,
    docketsProjection,
  );

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly projections: Projections,
  ) {}

  /** Null if there is no such thing. */
  of(kind: PlaceKind, id: string): Promise<Home | null> {
    if (kind === 'game') return this.ofGame(id);
    return kind === 'fixture' ? this.season(firstPart(id)) : this[kind](id);
  }

  /** The ids of the clubs and leagues of which this person is a member. */
  async circlesOf(player: string): Promise<readonly string[]> {
    return (await this.member(player))?.circles ?? [];
  }

  private async circle(id: string): Promise<Home | null> {
    return (await this.club(id)) ?? this.league(id);
  }

  private async ofGame(id: string): Promise<Home | null> {
    if (id.includes('\0')) return null;
    if (!/^\w+-\d/.test(id)) return this.ofFriendly(firstPart(id));
    const home = await this.season(firstPart(id));
    if (home?.visibility !== 'members') return home;
    const { state: game } = await this.ledger.read(gameStream, id);
    return { ...home, people: game ? peopleAt(game.summary) : [] };
  }

  private async ofFriendly(id: string): Promise<Home | null> {
    const { state: game } = await this.ledger.read(gameStream, id, 1);
    if (!game) return null;
    const { circle } = game.summary;
    const home = circle ? await this.circle(circle) : OPEN;
    return home && { ...home, people: peopleAt(game.summary) };
  }

  private finder<Row>(sql: string, ...needed: Projection[]): (id: string) => Promise<Row | null> {
    return batchOne(
      async (ids) => {
        await this.projections.caughtUp(...needed);
        return (await this.database.pool.query<Row & { id: string }>(sql, [ids])).rows;
      },
      ({ id }) => id,
    );
  }
}

function peopleAt({ creator, table, seats }: GameSummary): (string | null)[] {
  return [creator, table?.scorer ?? null, ...seats.map(({ player }) => player)];
}

/** The id of anything in a season begins with the season's, and that of a friendly's dispute with the friendly's. */
export function firstPart(id: string): string {
  const end = id.indexOf('-');
  return end === -1 ? id : id.slice(0, end);
}
