import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { FixtureEvent } from '../events';
import { lastCall, type BriefedContext, type Fixture } from '../fixture/fixture';
import { faultInResult } from '../fixture/rulings';
import { decideBoards, openBoards, type BoardOutcome } from './open-boards';

export interface ResultsByHand {
  readonly results: readonly BoardOutcome[];
  readonly reason: string;
}

/** For boards that were played away from the site. Their seats need not be filled: not every player has an account. */
export function enterResults(
  fixture: Fixture,
  { results, reason }: ResultsByHand,
  context: BriefedContext,
): Decision<FixtureEvent> {
  const boards = results.map(({ board }) => board);
  if (boards.length === 0) return refuse('no-results', 'Give the result of at least one board.');
  if (new Set(boards).size < boards.length) return refuse('board-repeated', 'Give each board’s result once.');
  for (const { board, ...result } of results) {
    const fault = faultInResult(result);
    const refused =
      (isLostToEmptySeat(fixture, board) ? null : checkOpen(fixture, board)) ??
      (fault && refuse(fault.refusal.code, `Board ${board}: ${fault.refusal.message}`));
    if (refused) return refused;
  }
  return (
    checkWhole(fixture, boards) ??
    accept({ type: 'ResultsEntered', boards, reason }, ...decideBoards(fixture, results, reason, context))
  );
}

/** While line-ups are hidden, deciding only some of their boards would show, in its preview, who left a seat empty. */
export function checkWhole(fixture: Fixture, decided: readonly number[]): Refused | null {
  const { closed, boards } = lastCall(fixture);
  return closed || boards.every(({ board }) => decided.includes(board))
    ? null
    : refuse('line-ups-open', 'To decide only some of the boards, close the line-ups first.');
}

/** The boards that can take a result by hand, in order. */
export function boardsToEnter(fixture: Fixture): number[] {
  const lost = fixture.boards.flatMap(({ board }) => (isLostToEmptySeat(fixture, board) ? board : []));
  return [...lost, ...openBoards(fixture)].sort((one, next) => one - next);
}

/** Nobody decided such a forfeit, and the seat may have been taken by someone who has no account. */
function isLostToEmptySeat({ boards, mishaps }: Fixture, number: number): boolean {
  const board = boards[number - 1];
  if (board?.result?.gamePoints !== null || board.game !== null) return false;
  const declared = mishaps.some((mishap) => 'boards' in mishap && mishap.boards.includes(number));
  return !declared && board.rulings.length === 0 && board.givenUpBy.length === 0;
}

/** Null if the board still needs a result. */
export function checkOpen(fixture: Fixture, board: number): Refused | null {
  if (openBoards(fixture).includes(board)) return null;
  return fixture.boards[board - 1]
    ? refuse('board-decided', `Board ${board} already has a result. Only a ruling can change it.`)
    : refuse('no-such-board', `There is no board ${board}.`);
}
