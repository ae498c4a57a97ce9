import { at } from '@spellkeeper/decider';
import { gameEvolver, type Game, type GameEvent, type GameRules } from '@spellkeeper/game';
import type { HappeningFragment } from '../graphql/generated/graphql';

export type Happening = Pick<HappeningFragment, 'version' | 'type' | 'body' | 'at' | 'sender' | 'commandId'>;

/** An event, and the game as it left it. */
export interface Moment {
  readonly version: number;
  readonly at: string;
  readonly sender: string;
  readonly commandId: string;
  readonly event: GameEvent;
  /** The event is secret from the viewer, who has only its type. The game is as it was. */
  readonly sealed: boolean;
  readonly game: Game;
}

/** Folds in the events that come next. Repeats are dropped, and so is anything past a gap, which will come again. */
export function extend(
  rules: GameRules,
  moments: readonly Moment[],
  happenings: readonly Happening[],
): readonly Moment[] {
  const evolve = gameEvolver([rules]);
  const extended = [...moments];
  for (const { version, type, body, at, sender, commandId } of happenings) {
    if (version !== extended.length + 1) continue;
    const event: GameEvent = { ...Object(body), type };
    const before = extended.at(-1)?.game ?? null;
    const sealed = body === null;
    extended.push({
      version,
      at,
      sender,
      commandId,
      event,
      sealed,
      game: sealed && before ? before : evolve(before, event),
    });
  }
  return extended.length > moments.length ? extended : moments;
}

export function happeningOf({ version, at, sender, commandId, event, sealed }: Moment): Happening {
  const { type, ...body } = event;
  return { version, type, body: sealed ? null : body, at, sender, commandId };
}

export function latestOf(moments: readonly Moment[]): Moment {
  return at(moments, moments.length - 1);
}

export function isOver({ game: { summary } }: Moment): boolean {
  return summary.status === 'finished' || summary.status === 'cancelled';
}
