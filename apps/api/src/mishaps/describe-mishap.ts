import type { BySide, MishapNote, Side } from '@spellkeeper/competition';
import { listed } from '@spellkeeper/decider';

export function describeForfeit(teams: BySide<string>, absent: readonly Side[]): string {
  return listed(absent.map((side) => teams[side]));
}

/** `teams` are the sides' names. */
export async function describeMishap(
  note: MishapNote,
  teams: BySide<string>,
  nameOf: (player: string) => Promise<string>,
): Promise<string> {
  switch (note.type) {
    case 'ResultsEntered':
      return `The ${note.boards.length > 1 ? 'results' : 'result'} of ${describeBoards(note.boards)} ${note.boards.length > 1 ? 'were' : 'was'} entered by hand.`;
    case 'TotalsEntered':
      return 'The result was entered as totals, with no boards.';
    case 'ForfeitDeclared':
      return `${describeForfeit(teams, note.absent)} forfeited ${describeBoards(note.boards)}.`;
    case 'GameAbandoned':
      return `The game on board ${note.board} was abandoned.`;
    case 'PlayerSubstituted': {
      const seat = note.off === null ? 'took an empty seat' : `replaced ${await nameOf(note.off)}`;
      return `${await nameOf(note.on)} ${seat} for ${teams[note.side]} on board ${note.board}.`;
    }
  }
}

export function describeBoards(boards: readonly number[]): string {
  return `${boards.length === 1 ? 'board' : 'boards'} ${listed(boards.map(String))}`;
}
