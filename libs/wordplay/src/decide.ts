import type { Chance } from '@spellkeeper/chance';
import { accept, at, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { Mover, RulesCommand, RulesContext } from '@spellkeeper/game';
import { evolve } from './evolve';
import { offerLetter, throwDie } from './guessing';
import { leave } from './leaving';
import type { WordplayMove } from './moves';
import { nextRound } from './rotation';
import type { WordplayEvent } from './schema';
import { setHousePuzzle, setPuzzle } from './setting';
import { isPlaying, leaders } from './standing';
import type { OpenRound, WordplayState } from './state';
import { nameFirstModerator, typeGo } from './typed';

type State = WordplayState;
type Decided = Decision<WordplayEvent>;

export const TIME_OUTS_TO_FORFEIT = 3;
export const MOST_PLAY_OFF_ROUNDS = 10;

const PLAY_OFF_DUE = refuse('play-off-due', 'The game is level, and its play-off is about to be called.');
const HAS_LEFT = refuse('not-playing', 'You have left this game.');

const TYPED_MOVES = ['TypeGo', 'NameFirstModerator'];
const DRAWN_MOVES = ['ThrowDie', 'OfferLetter'];

function barToMove({ typed }: State, { type }: WordplayMove): Refused | null {
  if (!(typed ? DRAWN_MOVES : TYPED_MOVES).includes(type)) return null;
  return typed
    ? refuse('tiles-are-real', 'This game has a real die and tiles, so each throw and offer is typed in.')
    : refuse('not-typed', 'The server throws this game’s die and draws its tiles.');
}

function barToGuessing(round: OpenRound, by: Mover): Refused | null {
  if (by === round.seat) return null;
  if (by === round.moderator || by === 'moderator')
    return refuse('moderator-cannot-guess', 'You are the Moderator, and the Moderator does not guess.');
  if (!round.guessers.includes(by))
    return refuse('not-in-play-off', 'Only the players who are level guess in a play-off.');
  return refuse('not-your-turn', 'It is another player’s go.');
}

function play(state: State, by: Mover, move: WordplayMove, context: RulesContext): Decided {
  if (by !== 'moderator' && !isPlaying(state, by)) return HAS_LEFT;
  const { round } = state;
  switch (move.type) {
    case 'NameFirstModerator':
      return nameFirstModerator(state, move.seat);
    case 'SetPuzzle': {
      if (round) return refuse('puzzle-already-set', 'This round has its puzzle.');
      const plan = nextRound(state);
      if (!plan) return PLAY_OFF_DUE;
      if (by !== plan.moderator) return refuse('not-the-moderator', 'It is not your turn to set the puzzle.');
      return setPuzzle(state, plan, move, context);
    }
    case 'ThrowDie':
    case 'OfferLetter':
    case 'TypeGo': {
      if (state.phase === 'level') return PLAY_OFF_DUE;
      if (!round) return refuse('no-puzzle-yet', 'This round’s puzzle has not been set yet.');
      const barred = barToGuessing(round, by);
      if (barred) return barred;
      if (move.type === 'TypeGo') return typeGo(state, round, move);
      return move.type === 'ThrowDie'
        ? throwDie(round, context.chance)
        : offerLetter(state, round, move.letter, context.chance);
    }
    default:
      return refuse('unknown-move', 'That is not a move in Wordplay.');
  }
}

function forfeitIfDue(state: State, seat: number, chance: Chance): WordplayEvent[] {
  const due = at(state.players, seat).timeOutsInARow >= TIME_OUTS_TO_FORFEIT;
  return due ? leave(state, seat, 'forfeited', chance) : [];
}

function runOutOfTime(state: State, context: RulesContext): Decided {
  if (state.round) {
    const lapse = { type: 'OfferTimedOut', seat: state.round.seat } as const;
    return accept(lapse, ...forfeitIfDue(evolve(state, lapse), lapse.seat, context.chance));
  }
  const plan = nextRound(state);
  if (!plan || plan.moderator === 'house') return refuse('no-clock', 'The house has no time limit.');
  const { moderator } = plan;
  const lapse = { type: 'PuzzleTimedOut', moderator } as const;
  const forfeit =
    moderator === 'moderator' ? [] : forfeitIfDue(evolve(state, lapse), moderator, context.chance);
  // After a forfeit the round, if there is still to be one, passes on like any leaver's.
  return accept(lapse, ...(forfeit.length > 0 ? forfeit : setHousePuzzle(state, plan, context)));
}

function takeHouseTurn(state: State, context: RulesContext): Decided {
  if (state.phase === 'level') {
    const seats = leaders(state);
    const played = state.playOff?.number ?? 0;
    if (played < MOST_PLAY_OFF_ROUNDS)
      return accept({ type: 'PlayOffRoundCalled', number: played + 1, seats });
    return accept({ type: 'WinnerDrawnByLot', seats, winner: context.chance.pick('lots', seats) });
  }
  const plan = state.round ? null : nextRound(state);
  if (plan?.moderator !== 'house') return refuse('not-house-turn', 'The house has nothing to do.');
  return accept(...setHousePuzzle(state, plan, context));
}

export function decide(state: State, command: RulesCommand<WordplayMove>, context: RulesContext): Decided {
  const { chance } = context;
  if (state.phase === 'over') return refuse('game-over', 'The game is over.');
  if (state.phase === 'waiting') {
    if (command.type !== 'Begin') return refuse('not-begun', 'The game has not begun.');
    return accept({
      type: 'FirstModeratorDrawn',
      seat: state.typed ? 0 : chance.below('first-moderator', state.players.length),
    });
  }
  switch (command.type) {
    case 'Begin':
      return refuse('already-begun', 'The game has already begun.');
    case 'Move':
      return barToMove(state, command.move) ?? play(state, command.by, command.move, context);
    case 'Resign':
      return isPlaying(state, command.seat)
        ? accept(...leave(state, command.seat, 'resigned', chance))
        : HAS_LEFT;
    case 'RunOutOfTime':
      return runOutOfTime(state, context);
    case 'Proceed':
      return takeHouseTurn(state, context);
  }
}
