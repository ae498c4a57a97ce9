import type { Transaction } from '@spellkeeper/ledger';
import type { Actor } from '../policy/actor';
import { clubStream } from './club';
import { teamStream } from './team';

/** Whether the actor is the club's secretary, or plays for one of its teams. */
export async function belongsToClub(transaction: Transaction, id: string, actor: Actor): Promise<boolean> {
  const club = await transaction.read(clubStream, id);
  if (!club) return false;
  if (club.secretary === actor.id) return true;
  const teams = await Promise.all(club.teams.map((team) => transaction.read(teamStream, team)));
  return teams.some((team) => team?.roster.includes(actor.id));
}
