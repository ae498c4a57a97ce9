import { CATEGORIES } from './categories';
import { contenders, isPlaying, seatsPlaying } from './standing';
import type { OpenRound, RoundPlan, Setter, WordplayState } from './state';

/** How many rounds the game has, play-offs apart. */
export function roundsInGame({ players, options }: WordplayState): number {
  return players.length * options.turnsAsModerator;
}

/** The rounds that count, with the one under way. */
function standingRounds({ rounds, round }: WordplayState): Pick<OpenRound, 'place' | 'category'>[] {
  return [...rounds.filter(({ outcome }) => outcome === 'won'), ...(round ? [round] : [])];
}

/** The places in the rotation whose rounds have yet to begin, play-offs apart. */
export function placesLeft(state: WordplayState): number[] {
  const taken = new Set(standingRounds(state).map(({ place }) => place));
  return [...Array(roundsInGame(state)).keys()].filter((place) => !taken.has(place));
}

function seatAt({ firstModerator, players }: WordplayState, place: number): number {
  return (firstModerator + place) % players.length;
}

function plan(state: WordplayState, place: number, moderator: Setter, seats: number[]): RoundPlan {
  const following = state.players.map((_, after) => seatAt(state, place + 1 + after));
  return {
    number: state.rounds.length + (state.round ? 2 : 1),
    place,
    playOff: place >= roundsInGame(state),
    // At a table the house's round goes to someone who is not guessing in it, and who can place the tiles.
    moderator: state.typed && moderator === 'house' ? 'moderator' : moderator,
    guessers: following.filter((seat) => seat !== moderator && seats.includes(seat)),
  };
}

function planPlayOff(state: WordplayState): RoundPlan {
  const { puzzlesSetBy } = state.options;
  const level = contenders(state);
  const from = Math.max(roundsInGame(state), ...standingRounds(state).map(({ place }) => place + 1));
  if (puzzlesSetBy !== 'players') return plan(state, from, puzzlesSetBy, level);
  for (let place = from; place < from + state.players.length; place++) {
    const seat = seatAt(state, place);
    if (isPlaying(state, seat) && !level.includes(seat)) return plan(state, place, seat, level);
  }
  return plan(state, from, 'house', level);
}

/** The next round to begin, if one is sure to. */
export function nextRound(state: WordplayState): RoundPlan | null {
  if (state.phase !== 'setting' && state.phase !== 'guessing') return null;
  if (state.playOff) return state.round ? null : planPlayOff(state);
  const place = state.settingFor ?? placesLeft(state)[0];
  if (place === undefined) return null;
  const { puzzlesSetBy } = state.options;
  const seat = seatAt(state, place);
  const inTurn = isPlaying(state, seat) ? seat : 'house';
  return plan(state, place, puzzlesSetBy === 'players' ? inTurn : puzzlesSetBy, seatsPlaying(state));
}

export function allCategories({ options }: WordplayState): string[] {
  return [...CATEGORIES, ...options.addedCategories];
}

export function unusedAmong(state: WordplayState, categories: readonly string[]): string[] {
  const used = new Set(standingRounds(state).map(({ category }) => category));
  return categories.filter((category) => !used.has(category));
}

export function isShortGame(state: WordplayState): boolean {
  return roundsInGame(state) < CATEGORIES.length;
}

/** The categories open to the next round. A play-off may take any. */
export function allowedCategories(state: WordplayState): string[] {
  const roundsLeft = placesLeft(state).length;
  if (roundsLeft === 0) return allCategories(state);
  if (isShortGame(state)) return unusedAmong(state, allCategories(state));
  const owed = unusedAmong(state, CATEGORIES);
  return roundsLeft <= owed.length ? owed : allCategories(state);
}
