import { at } from '@spellkeeper/decider';
import type { Playable } from './games/playable';
import { rehearse, type Script } from './script';
import type { Pace } from './side';

export interface Size {
  readonly games: number;
  /** About how many in each game. */
  readonly moves: number;
}

export interface Workload {
  readonly playables: readonly Playable[];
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
  const terms = { rules: playable.rules, ...playable.terms(moves) };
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
    playables: [playable],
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
  return { playables: [playable], warmUp, scripts: openings, pace: STEADY_PACE };
}

/** Twice as many, for a ratio of two p99s. */
export function longSteady(playable: Playable, size: Size): Workload {
  return steady(playable, size, 2 * STEADY_MOVES_A_GAME);
}

/** Two kinds of game on one server, moving turn about, so that whatever slows one slows the other. */
export function mingled(one: Playable, other: Playable, { games, moves }: Size): Workload {
  const half = { games: Math.ceil(games / 2), moves };
  const [first, second] = [longSteady(one, half), longSteady(other, half)];
  return {
    playables: [one, other],
    warmUp: [...flatOut(one, { games, moves }).warmUp, ...flatOut(other, { games, moves }).warmUp],
    scripts: first.scripts.flatMap((script, place) => [script, at(second.scripts, place)]),
    pace: STEADY_PACE,
  };
}

/** Five times as many games, each of a quarter of the length. */
export function crowded(playable: Playable, { games, moves }: Size): Workload {
  return flatOut(playable, { games: 5 * games, moves: Math.ceil(moves / 4) });
}
