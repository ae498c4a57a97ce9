import type { Refused } from '@spellkeeper/decider';
import { isNameOnly } from '@spellkeeper/game';
import type { Transaction } from '@spellkeeper/ledger';
import { teamStream, type TeamChange } from '../clubs/team';
import { changeTeam } from '../clubs/team-command';
import { deputiesStream } from '../disputes/deputies-stream';
import { readKnown } from '../leagues/commands/surroundings';
import type { PersonTies } from './ties';

/** The first on the roster who can sign in, or else the first. */
export function nextCaptain(roster: readonly string[], leaver: string): string | undefined {
  const others = roster.filter((player) => player !== leaver);
  return others.find((player) => !isNameOnly(player)) ?? others[0];
}

/** Takes a person off rosters and lists of deputies, as part of another command. The rota then replaces them by itself. */
export async function giveUpPlaces(
  transaction: Transaction,
  player: string,
  { teams, deputyOf }: PersonTies,
): Promise<Refused | null> {
  for (const { id } of teams) {
    const { roster, captain } = await readKnown(transaction, teamStream, id);
    const heir = captain === player && nextCaptain(roster, player);
    const changes: TeamChange[] = [];
    if (heir) changes.push({ type: 'AppointCaptain', player: heir });
    if (roster.includes(player)) changes.push({ type: 'LeaveTeam', player });
    for (const change of changes) {
      const changed = changeTeam(transaction, id, await transaction.read(teamStream, id), change);
      if (!changed.ok) return changed;
      transaction.append(teamStream, id, changed.events);
    }
  }
  for (const league of deputyOf) {
    if ((await transaction.read(deputiesStream, league)).includes(player))
      transaction.append(deputiesStream, league, [{ type: 'DeputyRemoved', player }]);
  }
  return null;
}
