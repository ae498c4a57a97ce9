import { SIDES } from '@spellkeeper/competition';
import { FRIENDLY_WINDOW_SECONDS, partyOf, sidesCaptainedBy, type Court } from '@spellkeeper/disputes';
import { gameStream } from '../games/game-stream';
import { readSurroundings, type Reader } from '../leagues/commands/surroundings';
import { fixtureStream } from '../leagues/streams';
import type { Actor, LocalRole } from '../policy/actor';
import { deputiesStream } from './deputies-stream';
import { seasonOfDocket } from './ids';

/** Null unless the id is that of a friendly, or of a fixture that has opened. */
export function readCourt(reader: Reader, docket: string): Promise<Court | null> {
  return seasonOfDocket(docket) ? ofFixture(reader, docket) : ofFriendly(reader, docket);
}

async function ofFixture(reader: Reader, id: string): Promise<Court | null> {
  const [around, fixture] = await Promise.all([readSurroundings(reader, id), reader.read(fixtureStream, id)]);
  if (!around || !fixture) return null;
  const { organiser, moderator, teams } = around;
  const captains = SIDES.map((name, side) => ({ player: teams[name].captain, side }));
  const claimed = (seated: string): string =>
    around.season.claims.find(({ player }) => player === seated)?.account ?? seated;
  const seated = SIDES.flatMap((name, side) =>
    fixture.boards.flatMap(({ players }) =>
      players[name].map((player) => ({ player: claimed(player), side })),
    ),
  );
  return {
    officials: { organiser, moderator, deputies: await reader.read(deputiesStream, around.season.league) },
    parties: [...seated, ...captains.flatMap(({ player, side }) => (player ? { player, side } : []))],
    captains,
    teamMates: SIDES.flatMap((name) => teams[name].roster),
    disputeWindowSeconds: fixture.terms.disputeWindowSeconds,
    rulingWindowSeconds: fixture.terms.rulingWindowSeconds,
    revision: fixture.result && fixture.revision,
    cancelled: fixture.cancelled,
  };
}

async function ofFriendly(reader: Reader, id: string): Promise<Court | null> {
  const game = await reader.read(gameStream, id);
  if (!game || game.summary.board) return null;
  // The house's bots have no opinion, and go along with whatever the people agree.
  const people = game.summary.seats.flatMap(({ player, side, bot }) =>
    player && !bot ? { player, side } : [],
  );
  return {
    officials: null,
    parties: people,
    captains: people,
    teamMates: [],
    disputeWindowSeconds: FRIENDLY_WINDOW_SECONDS,
    rulingWindowSeconds: FRIENDLY_WINDOW_SECONDS,
    revision: null,
    cancelled: false,
  };
}

/** Someone who played a friendly as a guest, or under a name that they then claimed, is known there by their old id. */
export function knownAs(court: Court, actor: Actor): string {
  return actor.playerIds.find((player) => partyOf(court, player)) ?? actor.id;
}

/** Which of these may act in a given dispute, and who has an interest, is for the docket's rules to say. */
export function rolesInCourt(court: Court, actor: Actor): LocalRole[] {
  const { officials } = court;
  const player = knownAs(court, actor);
  const held: [LocalRole, unknown][] = [
    ['player', partyOf(court, player)],
    ['captain', sidesCaptainedBy(court, player).length > 0],
    ['moderator', officials?.moderator === player],
    ['organiser', officials?.organiser === player],
    ['deputy', officials?.deputies.includes(player)],
  ];
  return held.filter(([, holds]) => holds).map(([role]) => role);
}
