import { setTimeout as sleep } from 'node:timers/promises';
import type { Script, ScriptedMove } from './script';

/** Moves a second over all the games, or null for as fast as they are answered. */
export type Pace = number | null;

export interface Wait {
  /** The kind of move. */
  readonly move: string;
  readonly ms: number;
}

export interface Work {
  /** Moves made, or events read. */
  readonly count: number;
  readonly waits: readonly Wait[];
}

/** One way of doing a measure's work. Only `work` is timed. */
export interface Side {
  prepare(scripts: readonly Script[]): Promise<void>;
  work(pace: Pace): Promise<Work>;
  /** Throws unless all of the work was really done. */
  check(): Promise<void>;
}

/** A game that is ready for its first move. */
export interface Table {
  readonly script: Script;
  /** Calls `arrived` at the moment that counts as the end of the move's wait, and resolves when the next may be sent. */
  play(move: ScriptedMove, index: number, arrived: () => void): Promise<void>;
}

/** Plays all the games at once, with one move outstanding in each. */
export async function playAll(tables: readonly Table[], pace: Pace): Promise<Work> {
  const waits: Wait[] = [];
  const start = performance.now();
  await Promise.all(
    tables.map(async ({ script, play }, place) => {
      for (const [index, move] of script.moves.entries()) {
        if (pace !== null)
          await sleep(start + ((index * tables.length + place) * 1000) / pace - performance.now());
        const sent = performance.now();
        await play(move, index, () => waits.push({ move: move.move.type, ms: performance.now() - sent }));
      }
    }),
  );
  return { count: tables.reduce((moves, { script }) => moves + script.moves.length, 0), waits };
}
