import { couldBeAnswer, type OpenRound, type WordplayState } from '@spellkeeper/wordplay';

// The server tells no device the puzzle of a round at a table, since any player can take over the scoring.
// So the device that it was typed on keeps it, to judge offers with no network.

const KEY = 'wordplay-puzzles';
const MOST_KEPT = 50;

interface Kept {
  readonly game: string;
  readonly round: number;
  readonly answer: string;
}

/** For when storage is full or forbidden. */
let inMemory: readonly Kept[] | null = null;

function allKept(): readonly Kept[] {
  try {
    return inMemory ?? JSON.parse(localStorage.getItem(KEY) ?? '[]');
  } catch {
    return [];
  }
}

export function keepPuzzle(puzzle: Kept): void {
  const kept = [...allKept(), puzzle].slice(-MOST_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
    inMemory = null;
  } catch {
    inMemory = kept;
  }
}

/** Null if it was typed on another device. A round whose puzzle was undone has had several. */
export function keptPuzzle(game: string, round: OpenRound): string | null {
  const fits = (kept: Kept): boolean =>
    kept.game === game && kept.round === round.number && couldBeAnswer(round, kept.answer);
  return allKept().findLast(fits)?.answer ?? null;
}

/** With no puzzle kept, no go can be typed, and the board as it stands will do for a resignation. */
export function withKeptPuzzle(game: string, state: WordplayState): WordplayState {
  const { round, secrets } = state;
  if (!round) return state;
  const answer = keptPuzzle(game, round) ?? secrets.answer ?? round.shown;
  return { ...state, secrets: { ...secrets, answer } };
}
