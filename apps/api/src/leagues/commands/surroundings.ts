import {
  briefFor,
  fixtureOf,
  SIDES,
  type FixtureContext,
  type Rosters,
  type Season,
} from '@spellkeeper/competition';
import type { AnyEvent, StreamType, Transaction } from '@spellkeeper/ledger';
import { teamStream } from '../../clubs/team';
import { placeOfFixture } from '../ids';
import type { FixturePeople } from '../roles';
import { leagueStream, seasonStream, type League } from '../streams';

/** A command's transaction, or anything else that reads streams as they are now. */
export type Reader = Pick<Transaction, 'read'>;

/** The other streams that bear on a fixture. */
export interface Surroundings extends FixturePeople, Pick<FixtureContext, 'brief'> {
  readonly league: League;
  readonly season: Season;
}

/** For an id that came from the ledger. */
export async function readKnown<State, Event extends AnyEvent>(
  reader: Reader,
  type: StreamType<State | null, Event>,
  id: string,
): Promise<State> {
  const state = await reader.read(type, id);
  if (!state) throw new Error(`There is no ${type.name} ${id}.`);
  return state;
}

export async function readRosters(reader: Reader, { entrants }: Season): Promise<Rosters> {
  const rosters = entrants.map(async ({ team }) => [
    team,
    (await readKnown(reader, teamStream, team)).roster,
  ]);
  return Object.fromEntries(await Promise.all(rosters));
}

/** Null if the season has no such fixture, or no longer has it. */
export async function readSurroundings(reader: Reader, fixtureId: string): Promise<Surroundings | null> {
  const place = placeOfFixture(fixtureId);
  const season = await reader.read(seasonStream, place.season);
  const fixture = season && fixtureOf(season, place.number);
  if (!season || !fixture) return null;
  const [league, home, away] = await Promise.all([
    readKnown(reader, leagueStream, season.league),
    readKnown(reader, teamStream, fixture.home),
    readKnown(reader, teamStream, fixture.away),
  ]);
  const teams = { home, away };
  const rosters = Object.fromEntries(SIDES.map((side) => [fixture[side], teams[side].roster]));
  return {
    league,
    season,
    teams,
    organiser: league.organiser,
    moderator: fixture.duty?.player ?? null,
    brief: briefFor(season, place.number, rosters),
  };
}
