import type { Playable } from './games/playable';
import { rehearse, type Script } from './script';
import type { Pace } from './side';

export interface Size {
  readonly games: number;
  /** About how many in each game. */
  readonly moves: number;
}

export interface Workload {
  /** Other games, played first and not timed, so that every side's code is compiled and its connections are open. */
  readonly warmUp: readonly Script[];
  readonly scripts: readonly Script[];
  readonly pace: Pace;
}

const WARM_UP_SHARE = 0.1;
const STEADY_PACE = 100;
const STEADY_MOVES_A_GAME = 10;

const rehearsed = new Map<string, Script | null>();

/** Whole games, as fast as they will go. */
export function flatOut(playable: Playable, { games, moves }: Size): Workload {
  const terms = playable.terms(moves);
  const scripts = (name: string, length: number): Script[] => {
    const found: Script[] = [];
    for (let place = 0; found.length < length; place++) {
      const id = `${terms.rules}-${playable.players}-${moves}-${name}-${place}`;
      if (!rehearsed.has(id)) rehearsed.set(id, rehearse(id, terms, playable.players));
      const script = rehearsed.get(id);
      if (script) found.push(script);
    }
    return found;
  };
  return {
    warmUp: scripts('warm-up', Math.ceil(games * WARM_UP_SHARE)),
    scripts: scripts('game', games),
    pace: null,
  };
}

/** The opening moves of the same games, evenly spaced. */
export function steady(playable: Playable, size: Size, moves = STEADY_MOVES_A_GAME): Workload {
  const { warmUp, scripts } = flatOut(playable, size);
  const openings = scripts.map((script) => ({
    ...script,
    moves: script.moves.slice(0, moves),
  }));
  return { warmUp, scripts: openings, pace: STEADY_PACE };
}

/** Twice as many, for a ratio of two p99s. */
export function longSteady(playable: Playable, size: Size): Workload {
  return steady(playable, size, 2 * STEADY_MOVES_A_GAME);
}

/** Five times as many games, each of a quarter of the length. */
export function crowded(playable: Playable, { games, moves }: Size): Workload {
  return flatOut(playable, { games: 5 * games, moves: Math.ceil(moves / 4) });
}
