import { accept, at, refuse, type Decision } from '@spellkeeper/decider';
import type { BodyOf, FixtureEvent } from '../events';
import { newGameFor } from '../fixture/boards';
import type { Board, BriefedContext, Fixture, FixtureContext } from '../fixture/fixture';
import { checkEligible } from '../fixture/line-ups';
import { bySide, type BySide } from '../result';
import { termsOfBoard } from '../season/board-terms';
import { stopGame } from './open-boards';
import { checkOpen } from './results-by-hand';

export type Substitution = Omit<BodyOf<'PlayerSubstituted'>, 'seated'>;

/** The game counts for nothing, and the board gets a new one. It can then have a substitute, or be forfeited. */
export function abandonGame(
  fixture: Fixture,
  { board: number, reason }: Omit<BodyOf<'GameAbandoned'>, 'game'>,
  context: FixtureContext,
): Decision<FixtureEvent> {
  const board = fixture.boards[number - 1];
  const refused = checkOpen(fixture, number);
  if (refused) return refused;
  if (!board?.game || !board.started)
    return refuse('board-not-started', `No game is under way on board ${number}.`);
  return accept(
    { type: 'GameAbandoned', board: number, game: board.game, reason },
    ...stopGame(board, reason),
    newGame(fixture, board, context),
  );
}

/** A reserve takes a seat in a line-up that has closed. Nobody changes boards, so no captain gains by having seen the other side. */
export function substitute(
  fixture: Fixture,
  { board: number, side, off, on, reason }: Substitution,
  context: BriefedContext,
): Decision<FixtureEvent> {
  const refused =
    checkOpen(fixture, number) ?? checkEligible(on, context.brief.squads[side], 'The substitute');
  if (refused) return refused;
  const board = fixture.boards[number - 1];
  const seats = seatsBeside(fixture, number);
  const players = seats.get(number)?.[side];
  if (!players)
    return refuse('line-ups-open', 'Line-ups have not closed, so the captain can still hand in another.');
  if (board?.started)
    return refuse('board-started', `Board ${number} has started, so it is too late for a substitute.`);
  if (
    off === null ? players.length >= termsOfBoard(fixture.terms, number).playersASide : !players.includes(off)
  ) {
    return refuse('not-seated', `Name one of that team’s players on board ${number} to stand down.`);
  }
  if (playersIn(seats).includes(on))
    return refuse('named-twice', 'The substitute already has a seat in this fixture.');
  const substituted = {
    type: 'PlayerSubstituted',
    board: number,
    side,
    off,
    on,
    seated: Boolean(board),
    reason,
  } as const;
  return board
    ? accept(...stopGame(board, reason), substituted, newGame(fixture, board, context))
    : accept(substituted);
}

/** Who sits at each board that was called for together with this one. Empty until those line-ups close. */
export function seatsBeside(
  { calls, boards }: Fixture,
  number: number,
): Map<number, BySide<readonly string[]>> {
  const call = calls.find((call) => call.boards.some(({ board }) => board === number));
  const { closed } = call ?? {};
  if (!call || !closed) return new Map();
  return new Map(
    call.boards.map(({ board }, index) => [
      board,
      boards[board - 1]?.players ?? bySide((side) => at(closed[side], index)),
    ]),
  );
}

export function playersIn(seats: ReadonlyMap<number, BySide<readonly string[]>>): string[] {
  return [...seats.values()].flatMap(({ home, away }) => [...home, ...away]);
}

function newGame(fixture: Fixture, { board }: Board, context: FixtureContext): FixtureEvent {
  return { type: 'BoardReseated', board, game: newGameFor(fixture, board, context), started: false };
}
