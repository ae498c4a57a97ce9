import { at } from '@spellkeeper/decider';
import type { GameResult, Viewer } from '@spellkeeper/game';
import { layOut, type BoardLine } from './board';
import { CATEGORIES } from './categories';
import { allowedCategories, nextRound, roundsInGame, unusedAmong } from './rotation';
import type { WordplayEvent } from './schema';
import { isPlaying, result, roundWins } from './standing';
import type { OpenRound, Player, RoundPlan, WordplayState } from './state';

/** What the viewer may do now. */
export interface Actions {
  readonly setPuzzle: boolean;
  readonly throwDie: boolean;
  readonly offerLetter: boolean;
  readonly resign: boolean;
}

export interface PlayerView extends Player {
  readonly roundWins: number;
  readonly left: boolean;
}

export interface WordplayView extends Pick<
  WordplayState,
  'options' | 'typed' | 'phase' | 'rounds' | 'playOff'
> {
  readonly seat: number | null;
  readonly players: readonly PlayerView[];
  /** Play-offs apart. */
  readonly roundsInGame: number;
  readonly round: (OpenRound & { readonly lines: readonly BoardLine[] }) | null;
  /** The round whose puzzle is being set or, during a round, the one after it. */
  readonly nextRound: RoundPlan | null;
  /** Of the seven that a game owes. */
  readonly unusedCategories: readonly string[];
  /** For `nextRound`. */
  readonly allowedCategories: readonly string[];
  /** The viewer's own tiles, from A to Z. */
  readonly rack: string;
  /** The puzzle of the round under way, for whoever set it. */
  readonly answer: string | null;
  readonly may: Actions;
  readonly result: GameResult | null;
}

export function view(state: WordplayState, looking: Viewer): WordplayView {
  // At a table a screen may be passed round, and only the scorer moves, so everyone gets a spectator's view.
  const viewer = state.typed ? null : looking;
  const { options, typed, phase, rounds, round, playOff, secrets } = state;
  const seat = typeof viewer === 'number' ? viewer : null;
  const next = nextRound(state);
  const wins = roundWins(state);
  const underWay = phase !== 'waiting' && phase !== 'over';
  return {
    options,
    typed,
    phase,
    seat,
    players: state.players.map((player, number) => ({
      ...player,
      roundWins: at(wins, number),
      left: !isPlaying(state, number),
    })),
    roundsInGame: roundsInGame(state),
    rounds,
    round: round && { ...round, lines: layOut(round.shown) },
    nextRound: next,
    playOff,
    unusedCategories: unusedAmong(state, CATEGORIES),
    allowedCategories: next ? allowedCategories(state) : [],
    rack: seat === null ? '' : at(secrets.racks, seat),
    answer: round?.setBy === viewer ? secrets.answer : null,
    may: {
      setPuzzle: phase === 'setting' && next?.moderator === viewer,
      throwDie: round?.seat === viewer && round.pips === null,
      offerLetter: round?.seat === viewer && round.pips !== null,
      resign: underWay && seat !== null && isPlaying(state, seat),
    },
    result: result(state),
  };
}

export function mayRead(
  { rounds, typed, phase }: WordplayState,
  event: WordplayEvent,
  viewer: Viewer,
): boolean {
  if (event.type !== 'PuzzleSet' && event.type !== 'TilesDrawn') return true;
  // A puzzle that was undone may belong to a round that is never played.
  if (typed) return event.round <= rounds.length || phase === 'over';
  return event.round <= rounds.length || viewer === (event.type === 'PuzzleSet' ? event.setBy : event.seat);
}
