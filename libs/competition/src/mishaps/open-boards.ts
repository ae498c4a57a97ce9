import { at, fold } from '@spellkeeper/decider';
import type { FixtureEvent } from '../events';
import { seatBoard } from '../fixture/boards';
import { advance } from '../fixture/evolve';
import {
  isSeated,
  lastCall,
  type Board,
  type BoardResult,
  type BriefedContext,
  type Fixture,
} from '../fixture/fixture';
import { close } from '../fixture/line-ups';
import { bySide } from '../result';

export interface BoardOutcome extends BoardResult {
  readonly board: number;
}

/** The boards with no result, whether or not they have been seated yet. */
export function openBoards(fixture: Fixture): number[] {
  if (fixture.result) return [];
  const call = lastCall(fixture);
  const toSeat = isSeated(fixture, call) ? [] : call.boards;
  return [...fixture.boards.filter(({ result }) => !result), ...toSeat].map(({ board }) => board);
}

/** Gives open boards their results without a game. That stops any game on them, and closes line-ups if it must. */
export function decideBoards(
  fixture: Fixture,
  outcomes: readonly BoardOutcome[],
  reason: string,
  context: BriefedContext,
): FixtureEvent[] {
  const seated = outcomes.flatMap(({ board }) => fixture.boards[board - 1] ?? []);
  const seating = seated.length < outcomes.length ? seatAround(fixture, outcomes, context) : [];
  return [
    ...seated.flatMap((board) => stopGame(board, reason)),
    ...seating,
    ...outcomes.map(
      ({ board, verdict, gamePoints }) => ({ type: 'BoardDecided', board, verdict, gamePoints }) as const,
    ),
  ];
}

export function stopGame({ board, game }: Board, reason: string): FixtureEvent[] {
  return game === null ? [] : [{ type: 'GameStopped', board, game, reason }];
}

/** A call's boards are seated together, so those that are not being decided get their games now. */
function seatAround(
  fixture: Fixture,
  outcomes: readonly BoardOutcome[],
  context: BriefedContext,
): FixtureEvent[] {
  const closing = lastCall(fixture).closed ? [] : [close(lastCall(fixture), 'official', context.brief)];
  const { call, boards, closed } = lastCall(fold(advance, fixture, closing));
  const seating = boards.flatMap(({ board }, index): FixtureEvent[] => {
    const players = bySide((side) => at(closed?.[side] ?? [], index));
    return outcomes.some((outcome) => outcome.board === board)
      ? [{ type: 'BoardSeated', board, playOff: call > 0, players, game: null }]
      : seatBoard(fixture, board, players, context);
  });
  return [...closing, ...seating];
}
