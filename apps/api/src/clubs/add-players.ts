import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { tidyName } from '../accounts/check-name';
import { namePlayers } from '../accounts/name-only';
import type { Names } from '../accounts/names';
import type { Actor } from '../policy/actor';
import { LARGEST_ROSTER, NO_SUCH_TEAM, teamStream, type TeamEvent, type TeamState } from './team';

/** Puts players who have no account at the foot of a roster. */
export async function addPlayers(
  transaction: Transaction,
  team: TeamState | null,
  added: readonly string[],
  keeper: Actor,
  names: Names,
): Promise<Decision<TeamEvent>> {
  if (!team) return NO_SUCH_TEAM;
  if (added.length === 0) return refuse('name-missing', 'Give at least one name.');
  if (team.roster.length + added.length > LARGEST_ROSTER)
    return refuse('roster-full', `That is too many: a roster can have at most ${LARGEST_ROSTER} players.`);
  const players = await namePlayers(transaction, keeper.id, added);
  if (!players.ok) return players;

  const present = await Promise.all(team.roster.map((player) => names.load(player)));
  const taken = new Set(present.map((name) => name.toLowerCase()));
  for (const name of added.map(tidyName)) {
    if (taken.has(name.toLowerCase()))
      return refuse(
        'name-repeated',
        `The roster would have two players called ${name}. Add an initial to one.`,
      );
    taken.add(name.toLowerCase());
  }

  const events: TeamEvent[] = [];
  for (const player of players.value) {
    const joined = teamStream.decide(team, { type: 'JoinTeam', player, asCaptain: false }, undefined);
    if (!joined.ok) return joined;
    events.push(...joined.events);
  }
  return accept(...events);
}
