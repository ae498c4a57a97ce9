import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { FixtureEvent } from '../events';
import { emptySides, forfeit, newGameFor } from '../fixture/boards';
import type { BriefedContext, Fixture, FixtureContext } from '../fixture/fixture';
import { SIDES, verdictWithout, type Side } from '../result';
import { decideBoards, openBoards, type BoardOutcome } from './open-boards';
import { checkOpen, checkWhole } from './results-by-hand';
import { NOBODY_ABSENT } from './walkovers';

export interface Forfeit {
  readonly absent: readonly Side[];
  readonly reason: string;
}

export function forfeitBoard(
  fixture: Fixture,
  { board, reason, ...named }: Forfeit & { readonly board: number },
  context: BriefedContext,
): Decision<FixtureEvent> {
  const absent = SIDES.filter((side) => named.absent.includes(side));
  const seated = fixture.boards[board - 1];
  const refused = checkOpen(fixture, board) ?? checkWhole(fixture, [board]);
  if (refused) return refused;
  if (seated?.started)
    return refuse('board-started', `Board ${board} has started, so its game will decide it.`);
  if (absent.length === 0) return NOBODY_ABSENT;
  const decided = seated
    ? [forfeit(board, absent)]
    : decideBoards(fixture, forfeits([board], absent), reason, context);
  return accept({ type: 'ForfeitDeclared', boards: [board], absent, reason }, ...decided);
}

/** Boards that have finished stand. The rest are lost, even in mid-game. */
export function forfeitFixture(
  fixture: Fixture,
  { reason, ...named }: Forfeit,
  context: BriefedContext,
): Decision<FixtureEvent> {
  const absent = SIDES.filter((side) => named.absent.includes(side));
  const boards = openBoards(fixture);
  if (boards.length === 0)
    return refuse('fixture-decided', 'Every board already has a result. Only a ruling can change one.');
  if (absent.length === 0) return NOBODY_ABSENT;
  return accept(
    { type: 'ForfeitDeclared', boards, absent, reason },
    ...decideBoards(fixture, forfeits(boards, absent), reason, context),
  );
}

/** A team that has withdrawn forfeits whatever is open, including any board that a ruling opens later. */
export function giveUpBoards(fixture: Fixture, context: FixtureContext): FixtureEvent[] {
  const { brief } = context;
  const boards = brief?.withdrawn ? openBoards(fixture) : [];
  if (!brief?.withdrawn || boards.length === 0) return [];
  const { absent, reason } = brief.withdrawn;
  return [
    ...decideBoards(fixture, forfeits(boards, absent), reason, { ...context, brief }),
    { type: 'BoardsGivenUp', boards, absent },
  ];
}

/** Once the team is reinstated, the boards that it gave up are played from the start. */
export function takeUpBoards(fixture: Fixture, context: FixtureContext): FixtureEvent[] {
  const stillAway = context.brief?.withdrawn?.absent ?? [];
  return fixture.boards
    .filter(({ givenUpBy }) => givenUpBy.some((side) => !stillAway.includes(side)))
    .map(({ board, players }) => {
      const short = emptySides(fixture, board, players);
      return short.length > 0
        ? forfeit(board, [...short, ...stillAway])
        : { type: 'BoardReseated', board, game: newGameFor(fixture, board, context), started: false };
    });
}

function forfeits(boards: readonly number[], absent: readonly Side[]): BoardOutcome[] {
  return boards.map((board) => ({ board, verdict: verdictWithout(absent), gamePoints: null }));
}
