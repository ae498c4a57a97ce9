import type { Decision } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import type { Season, SeasonContext } from './season';

export type ByType<Command extends { type: string }> = { [One in Command as One['type']]: One };

/** How each of a topic's commands is decided. */
export type Commands<Command extends { type: string }> = {
  readonly [Type in keyof ByType<Command>]: (
    season: Season,
    command: ByType<Command>[Type],
    context: SeasonContext,
  ) => Decision<SeasonEvent>;
};
