import { at } from '@spellkeeper/decider';
import { gameEvolver, type Game, type GameEvent, type GameRules } from '@spellkeeper/game';
import type { HappeningFragment } from '../graphql/generated/graphql';

/** An event, and the game as it left it. */
export interface Moment {
  readonly version: number;
  readonly at: string;
  readonly event: GameEvent;
  readonly game: Game;
}

/** Folds in the events that come next. Repeats are dropped, and so is anything past a gap, which will come again. */
export function extend(
  rulebooks: readonly GameRules[],
  moments: readonly Moment[],
  happenings: readonly HappeningFragment[],
): readonly Moment[] {
  const evolve = gameEvolver(rulebooks);
  const extended = [...moments];
  for (const { version, type, body, at } of happenings) {
    if (version !== extended.length + 1) continue;
    const event: GameEvent = { ...Object(body), type };
    extended.push({ version, at, event, game: evolve(extended.at(-1)?.game ?? null, event) });
  }
  return extended.length > moments.length ? extended : moments;
}

export function latestOf(moments: readonly Moment[]): Moment {
  return at(moments, moments.length - 1);
}
