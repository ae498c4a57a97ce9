import type { EventOf } from '@spellkeeper/decider/schema';
import type { BodyOf } from '../events';
import type { Board, Call, Fixture } from '../fixture/fixture';
import type { fixtureMishapEvents } from '../schema/mishaps';

export type FixtureMishapEvent = EventOf<typeof fixtureMishapEvents>;
/** What an official or a captain did, for the fixture's page. */
export type MishapNote = Exclude<FixtureMishapEvent, { type: 'GameStopped' | 'BoardsGivenUp' }>;

type Substitution = BodyOf<'PlayerSubstituted'>;

export function evolveMishap(fixture: Fixture, event: FixtureMishapEvent): Fixture {
  const withBoards = (numbers: readonly number[], change: (board: Board) => Partial<Board>): Fixture => ({
    ...fixture,
    boards: fixture.boards.map((board) =>
      numbers.includes(board.board) ? { ...board, ...change(board) } : board,
    ),
  });
  switch (event.type) {
    case 'GameStopped':
      return withBoards([event.board], () => ({ game: null, started: false }));
    case 'BoardsGivenUp':
      return withBoards(event.boards, () => ({ givenUpBy: event.absent }));
    case 'PlayerSubstituted':
      return {
        ...withBoards([event.board], ({ players }) => ({
          players: { ...players, [event.side]: withSubstitute(players[event.side], event) },
          // Its earlier games were between other people, so none of them can be restored to it.
          games: [],
        })),
        calls: fixture.calls.map((call) => ({ ...call, closed: lineUpsAfter(call, event) })),
        mishaps: [...fixture.mishaps, event],
      };
    default:
      return { ...fixture, mishaps: [...fixture.mishaps, event] };
  }
}

export function withSubstitute(players: readonly string[], { off, on }: Substitution): string[] {
  const seat = off === null ? -1 : players.indexOf(off);
  return seat === -1 ? [...players, on] : players.with(seat, on);
}

export function lineUpsAfter(
  { boards, closed }: Pick<Call, 'boards' | 'closed'>,
  substitution: Substitution,
): Call['closed'] {
  const { board, side } = substitution;
  const changed = closed?.[side].map((players, index) =>
    boards[index]?.board === board ? withSubstitute(players, substitution) : players,
  );
  return closed && { ...closed, [side]: changed };
}
