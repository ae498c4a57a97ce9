import { attendanceIsDue, SIDES, type Fixture, type Side } from '@spellkeeper/competition';
import { isReady, type GameSummary } from '@spellkeeper/game';
import type { Transaction } from '@spellkeeper/ledger';
import { gameStream } from '../games/game-stream';
import { rolesInFixture, type FixturePeople } from '../leagues/roles';
import type { Actor, LocalRole } from '../policy/actor';

/** An official may check a team in for it, as at a hall's door. */
export function rolesInCheckIn(people: FixturePeople, side: Side, actor: Actor | null): LocalRole[] {
  return actor && people.teams[side].roster.includes(actor.id) ? ['player'] : rolesInFixture(people, actor);
}

/** Someone who has gone straight to their board has turned up, checked in or not. */
export async function readSidesAtBoards(
  transaction: Transaction,
  fixture: Fixture | null,
): Promise<Side[] | undefined> {
  if (!fixture || !attendanceIsDue(fixture, transaction.now)) return undefined;
  const ids = fixture.boards.flatMap(({ game }) => game ?? []);
  const games = await Promise.all(ids.map((id) => transaction.read(gameStream, id)));
  return sidesAt(games.flatMap((game) => game?.summary ?? []));
}

export function sidesAt(games: readonly GameSummary[]): Side[] {
  // A game may have started too lately for its fixture to know, and then it cannot be forfeited.
  // Nor can one that has a scorer, who may be well into it with no network.
  const ready = games.flatMap(({ status, table, seats }) =>
    status === 'playing' || table?.scorer ? seats : seats.filter(isReady),
  );
  return SIDES.filter((_, index) => ready.some(({ side }) => side === index));
}
