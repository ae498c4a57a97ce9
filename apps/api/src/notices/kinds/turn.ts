import { awaitedPlayers, isSlow, type GameSummary } from '@spellkeeper/game';
import { on } from '@spellkeeper/ledger';
import { GAME_KINDS } from '../../games/game-kinds';
import { fixtureStream } from '../../leagues/streams';
import { tell, toEach, type NoticeKind } from '../notice-kind';

export interface AwaitedTurn {
  readonly game: string;
  /** Its name, or null while the board waits for its players to be ready. */
  readonly turn: string | null;
  readonly deadline: number | null;
}

function peopleIn({ seats }: GameSummary): string[] {
  return seats.flatMap(({ player, bot }) => (player && !bot ? player : []));
}

export const turnNotice: NoticeKind<AwaitedTurn> = {
  name: 'turn',
  label: 'My turn in a slow game',
  // Turns themselves come from `slow-turns.ts`, so that nothing more has to read a live game's events.
  reactions: [
    on(fixtureStream, {
      BoardSeated({ game }, jobs, occasion) {
        if (game) tell(turnNotice, { game, turn: null, deadline: null }, jobs, occasion);
      },
    }),
  ],
  topic: ({ game }) => game,

  async audience(about, facts) {
    const folded = await facts.games.fold(about.game);
    if (!folded || folded.summary.table) return [];
    const { summary } = folded;
    const { clock, sample, board, turn, status } = summary;
    const stands = about.turn === null ? status === 'waiting' : turn?.name === about.turn;
    // Bots can wait for ever, where there is no clock.
    const keepsNobodyWaiting = !clock && !board && peopleIn(summary).length < 2;
    if (!stands || sample || !isSlow(clock) || keepsNobodyWaiting) return [];
    const fixture = board && (await facts.fixtureToCome(board.fixture));
    if (about.turn === null && !fixture) return [];
    const awaitsModerator = turn?.kind === 'decision' && turn.seats.length === 0;
    return toEach(awaitsModerator ? [fixture?.duty?.player ?? null] : awaitedPlayers(summary), about);
  },

  async word({ game, turn, deadline }, facts) {
    const { rules, seats = [] } = (await facts.games.load(game))?.summary ?? {};
    const title = GAME_KINDS.find((kind) => kind.rules.name === rules)?.title ?? 'a game';
    const players = await facts.list(seats.flatMap(({ player }) => player ?? []));
    return {
      title: turn === null ? `Your board of ${title} is ready` : `It is your turn at ${title}`,
      detail: players,
      path: `/games/${game}`,
      time: deadline === null ? null : { label: 'Time runs out', at: deadline },
    };
  },
};
