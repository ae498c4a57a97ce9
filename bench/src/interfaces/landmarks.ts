import { at } from '@spellkeeper/decider';
import type { Visitor } from './visitor';

export interface Thing {
  readonly id: string;
}

export interface Addressed extends Thing {
  readonly address: string;
}

export interface Team extends Addressed {
  readonly roster: Addressed[];
  readonly club: Addressed;
}

export interface Fixture extends Thing {
  readonly number: number;
  readonly status: string;
  readonly isProvisional: boolean;
  readonly home: Team;
  readonly away: Team;
  readonly boards: { readonly game: (Thing & { readonly status: string }) | null }[];
}

/** A league of a world, and the round that is open in its latest season. */
export interface League extends Addressed {
  readonly organiser: Visitor;
  readonly seasonId: string;
  readonly number: number;
  readonly round: number;
  readonly teamCount: number;
  readonly fixtures: readonly Fixture[];
}

export interface Landmarks {
  readonly spectator: Visitor;
  /** The same size in every world. Its organiser is the administrator. */
  readonly league: League;
  readonly swiss: League;
  readonly wordplay: League;
}

interface Found extends Addressed {
  readonly organiser: Thing;
  readonly currentSeason: Thing & {
    readonly number: number;
    readonly division: { readonly teamCount: number };
    readonly currentRound: { readonly number: number; readonly fixtures: Fixture[] };
  };
}

const TEAM = 'id address roster { id address } club { id address }';
const FIXTURE = `id number status isProvisional home { ${TEAM} } away { ${TEAM} } boards { game { id status } }`;

async function leagueAt(spectator: Visitor, address: string): Promise<League> {
  const { id, organiser, currentSeason } = await spectator.look<Found>(
    `{ league(address: "${address}") { id organiser { id } currentSeason {
      id number division { teamCount } currentRound { number fixtures { ${FIXTURE} } }
    } } }`,
  );
  return {
    id,
    address,
    organiser: await spectator.signIn(organiser.id),
    seasonId: currentSeason.id,
    number: currentSeason.number,
    teamCount: currentSeason.division.teamCount,
    round: currentSeason.currentRound.number,
    fixtures: currentSeason.currentRound.fixtures,
  };
}

export async function findLandmarks(spectator: Visitor): Promise<Landmarks> {
  return {
    spectator,
    league: await leagueAt(spectator, 'league-1'),
    swiss: await leagueAt(spectator, 'swiss'),
    wordplay: await leagueAt(spectator, 'wordplay-1'),
  };
}

/** The open round's fixtures that have a result, those that wait for line-ups, and those in play. */
export const decided = ({ fixtures }: League): Fixture[] =>
  fixtures.filter((fixture) => fixture.isProvisional);
export const awaited = ({ fixtures }: League): Fixture[] =>
  fixtures.filter(({ boards }) => boards.length === 0);
export const inPlay = ({ fixtures }: League): Fixture[] =>
  fixtures.filter(({ status }) => status === 'PLAYING');

export const gameOf = ({ boards }: Fixture): string => at(boards, 0).game?.id ?? '';

export function captainOf(team: Team, spectator: Visitor): Promise<Visitor> {
  return spectator.signIn(at(team.roster, 0).id);
}
