import { SIDES } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { scorersSide, sidesOf, type GameSummary } from '@spellkeeper/game';
import type { Facts } from '../facts';
import { toEach, type NoticeKind } from '../notice-kind';

interface FullSheet {
  readonly game: string;
}

/** A friendly counts only by each side's own account, so a nod on the scorer's phone leaves it waiting. */
function awaitedSides(summary: GameSummary): number[] {
  const given = summary.table?.confirmations.filter(({ own }) => own || summary.board) ?? [];
  return sidesOf(summary).filter(
    (side) => side !== scorersSide(summary) && given.every((confirmation) => confirmation.side !== side),
  );
}

/** Its players, or their captain if none of them has an account. */
async function speakersFor(
  side: number,
  { seats, board }: GameSummary,
  facts: Facts,
): Promise<(string | null)[]> {
  const players = seats.flatMap((seat) => (seat.side === side && seat.player) || []);
  const accounts = await Promise.all(players.map((player) => facts.accounts.actorOf(player)));
  if (!board || accounts.some(Boolean)) return players;
  const fixture = await facts.fixtures.load(board.fixture);
  return [(await facts.teams.load(fixture[at(SIDES, side)])).captain];
}

export const sheetNotice: NoticeKind<FullSheet> = {
  name: 'sheet',
  label: 'A sheet for me to confirm',
  // It comes from `slow-turns.ts`, so that nothing more has to read a live game's events.
  reactions: [],
  topic: ({ game }) => game,

  async audience(about, facts) {
    const summary = (await facts.games.fold(about.game))?.summary;
    const isFull = summary?.turn?.kind === 'sheet' || summary?.result?.voided === false;
    if (!summary || !isFull || summary.sample) return [];
    const speakers = await Promise.all(
      awaitedSides(summary).map((side) => speakersFor(side, summary, facts)),
    );
    return toEach(speakers.flat(), about);
  },

  async word({ game }, facts) {
    const seats = (await facts.games.load(game))?.summary.seats ?? [];
    return {
      title: 'A sheet from a table is ready for you to confirm',
      detail: await facts.list(seats.flatMap(({ player }) => player ?? [])),
      path: `/games/${game}#sheet`,
    };
  },
};
