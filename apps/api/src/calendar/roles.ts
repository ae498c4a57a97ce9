import { fixtureOf, otherSide, SIDES, type BySide, type Season, type Side } from '@spellkeeper/competition';
import type { Transaction } from '@spellkeeper/ledger';
import { teamStream } from '../clubs/team';
import type { Teams } from '../clubs/teams';
import type { SeasonRequest } from '../leagues/commands/season-command';
import { readKnown } from '../leagues/commands/surroundings';
import type { Actor, LocalRole } from '../policy/actor';

/** From the ledger in a command, and from the read models in a query. */
export type CaptainOf = (team: string) => Promise<string | null>;

/** The named Moderator, or until there is one, the captain of the team on the rota. */
export async function holderOfDuty(
  season: Season,
  fixture: number,
  captainOf: CaptainOf,
): Promise<string | null> {
  const { team, player } = fixtureOf(season, fixture)?.duty ?? {};
  return team ? (player ?? captainOf(team)) : null;
}

/** The actor's part in the very fixture, duty or days away that a request is about. */
export async function rolesInCalendar(
  transaction: Transaction,
  season: Season,
  request: SeasonRequest,
  actor: Actor,
): Promise<LocalRole[]> {
  const captainOf: CaptainOf = async (team) => (await readKnown(transaction, teamStream, team)).captain;
  const among = async (people: Promise<string | null>[], role: LocalRole): Promise<LocalRole[]> =>
    (await Promise.all(people)).includes(actor.id) ? [role] : [];
  const captains = (number: number, sides: readonly Side[]): Promise<LocalRole[]> => {
    const fixture = fixtureOf(season, number);
    return among(fixture ? sides.map((side) => captainOf(fixture[side])) : [], 'captain');
  };
  const holders = (...fixtures: number[]): Promise<LocalRole[]> =>
    among(
      fixtures.map((fixture) => holderOfDuty(season, fixture, captainOf)),
      'moderator',
    );

  switch (request.type) {
    case 'ProposeDate':
      return captains(request.fixture, [request.side]);
    case 'AgreeDate': {
      const proposal = fixtureOf(season, request.fixture)?.proposal;
      return captains(request.fixture, proposal ? [otherSide(proposal.side)] : SIDES);
    }
    case 'DropDateProposal':
      return captains(request.fixture, SIDES);
    case 'NoteAway':
    case 'CancelAway':
      return request.player === actor.id ? ['player'] : [];
    case 'ProposeSwap':
      return holders(request.fixture);
    case 'AgreeSwap':
      return holders(request.other);
    case 'DropSwap':
      return holders(request.fixture, request.other);
    default:
      return [];
  }
}

export async function captainedSides(
  fixture: BySide<string>,
  actor: Actor | null,
  teams: Teams,
): Promise<Side[]> {
  const both = await Promise.all(SIDES.map((side) => teams.load(fixture[side])));
  return SIDES.filter((_, index) => actor !== null && both[index]?.captain === actor.id);
}

export function captainsAmong(teams: Teams): CaptainOf {
  return async (team) => (await teams.load(team)).captain;
}
