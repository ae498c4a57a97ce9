import { at, changed } from '@spellkeeper/decider';
import { tilesOf } from './options';
import { settled } from './phase';
import { takeRescoring, withRounds } from './rulings/rounds';
import type { WordplayEvent } from './schema';
import { isPlaying } from './standing';
import { noSecrets, type FinishedRound, type OpenRound, type WordplayState } from './state';
import { countTiles, RACK_SIZE, sortTiles } from './tiles';

type State = WordplayState;
type Event<Type> = Extract<WordplayEvent, { type: Type }>;

function roundIn({ round }: State): OpenRound {
  if (!round) throw new Error('That event belongs to a round, and none is under way.');
  return round;
}

function withTimeOuts(state: State, seat: number, timedOut: boolean): State {
  const player = at(state.players, seat);
  const timeOutsInARow = timedOut ? player.timeOutsInARow + 1 : 0;
  if (timeOutsInARow === player.timeOutsInARow) return state;
  return { ...state, players: state.players.with(seat, { ...player, timeOutsInARow }) };
}

function withRack(state: State, seat: number, rack: string): State {
  const { answer, racks } = state.secrets;
  return changed(state, { secrets: { answer, racks: racks.with(seat, rack) } });
}

/** The go is the same player's if they `keep` it, or else the next who can draw or has a tile. */
function nextGo(state: State, round: OpenRound, keep: boolean): State {
  const { guessers, held, pool } = round;
  const from = guessers.indexOf(round.seat) + (keep ? 0 : 1);
  const seat = [...guessers.slice(from), ...guessers.slice(0, from)].find(
    (guesser) => isPlaying(state, guesser) && (pool > 0 || at(held, guesser) > 0),
  );
  return changed(state, {
    round: changed(round, { go: round.go + 1, seat: seat ?? round.seat, pips: null }),
  });
}

function beginRound(state: State, event: Event<'RoundBegan'>): State {
  const { type: _, round: number, pattern, ...announced } = event;
  const { guessers, setBy } = announced;
  const round: OpenRound = {
    ...announced,
    number,
    shown: pattern,
    go: 1,
    seat: at(guessers, 0),
    pips: null,
    offers: [],
    faceUp: '',
    pool: countTiles(tilesOf(state.options)) - guessers.length * RACK_SIZE,
    held: state.players.map((_, seat) => (guessers.includes(seat) ? RACK_SIZE : 0)),
    points: state.players.map(() => 0),
  };
  return {
    ...(typeof setBy === 'number' ? withTimeOuts(state, setBy, false) : state),
    phase: 'guessing',
    settingFor: null,
    round,
  };
}

function takeOffer(state: State, event: Event<'LetterOffered'>): State {
  const { seat, letter, tiles, squares, points, drawn } = event;
  const round = roundIn(state);
  const offered = changed(round, {
    shown: squares.reduce(
      (text, square) => text.slice(0, square) + letter + text.slice(square + 1),
      round.shown,
    ),
    offers: [...round.offers, { seat, letter, tiles, squares, points }],
    faceUp: round.faceUp + letter.repeat(tiles - squares.length),
    pool: round.pool - drawn,
    held: round.held.with(seat, at(round.held, seat) - tiles + drawn),
    points: round.points.with(seat, at(round.points, seat) + points),
  });
  const rack = at(state.secrets.racks, seat).replaceAll(letter, '');
  return nextGo(withRack(withTimeOuts(state, seat, false), seat, rack), offered, squares.length > 0);
}

function takeOut(before: State, side: number): State {
  let state: State = { ...before, sidesOut: [...before.sidesOut, side] };
  let { round } = state;
  if (!round) return settled(state);
  for (const seat of round.guessers.filter((guesser) => !isPlaying(state, guesser))) {
    round = { ...round, pool: round.pool + at(round.held, seat), held: round.held.with(seat, 0) };
    state = withRack(state, seat, '');
  }
  return isPlaying(state, round.seat) ? { ...state, round } : nextGo(state, round, false);
}

function topUp(round: OpenRound, { seat, count }: Event<'RacksToppedUp'>['draws'][number]): OpenRound {
  return { ...round, pool: round.pool - count, held: round.held.with(seat, at(round.held, seat) + count) };
}

function endRound(state: State, ending: Pick<FinishedRound, 'answer' | 'winners' | 'outcome'>): State {
  const { number, place, playOff, moderator, guessers, category, setBy, points } = roundIn(state);
  const finished = {
    number,
    place,
    playOff,
    moderator,
    guessers,
    category,
    setBy,
    points,
    ...ending,
    finishers: guessers.filter((seat) => isPlaying(state, seat)),
    asPlayed: null,
  };
  return withRounds({ ...state, round: null, secrets: noSecrets(state.players) }, [
    ...state.rounds,
    finished,
  ]);
}

function evolveInPublic(
  state: State,
  event: Exclude<WordplayEvent, Event<'PuzzleSet' | 'TilesDrawn' | 'RoundRescored'>>,
): State {
  switch (event.type) {
    case 'FirstModeratorDrawn':
      return settled({ ...state, firstModerator: event.seat });
    case 'RoundBegan':
      return beginRound(state, event);
    case 'DieThrown':
      return changed(state, { round: changed(roundIn(state), { pips: event.pips }) });
    case 'LetterOffered':
      return takeOffer(state, event);
    case 'OfferTimedOut':
      return nextGo(withTimeOuts(state, event.seat, true), roundIn(state), false);
    case 'PuzzleTimedOut':
      return event.moderator === 'moderator' ? state : withTimeOuts(state, event.moderator, true);
    case 'RoundWon': {
      const { answer, winners } = event;
      const playOff = state.playOff && { ...state.playOff, seats: winners, played: true };
      return endRound({ ...state, playOff }, { answer, winners, outcome: 'won' });
    }
    case 'RoundAbandoned':
      return endRound(state, { answer: event.answer, winners: [], outcome: 'abandoned' });
    case 'RoundsStopped':
      return settled({ ...state, phase: 'over' });
    case 'PlayerLeftGame':
      return takeOut(state, at(state.players, event.seat).side);
    case 'RacksToppedUp':
      return { ...state, round: event.draws.reduce(topUp, roundIn(state)) };
    case 'PlayOffRoundCalled':
      return settled({
        ...state,
        playOff: { number: event.number, seats: event.seats, played: false, lot: null },
      });
    case 'WinnerDrawnByLot':
      return settled({
        ...state,
        playOff: state.playOff && { ...state.playOff, seats: [event.winner], lot: event.winner },
      });
  }
}

/** A secret event changes `secrets` alone, and nothing else is worked out from those, so a browser may lack any of them. */
export function evolve(state: State, event: WordplayEvent): State {
  if (event.type === 'RoundRescored') return takeRescoring(state, event);
  if (event.type !== 'PuzzleSet' && event.type !== 'TilesDrawn')
    return evolveInPublic(changed(state, { step: state.step + 1 }), event);
  // One that the viewer may not read reaches their browser as its type alone.
  if (!('round' in event)) return state;
  if (event.type === 'PuzzleSet') return { ...state, secrets: { ...state.secrets, answer: event.answer } };
  return withRack(state, event.seat, sortTiles(at(state.secrets.racks, event.seat) + event.tiles));
}
