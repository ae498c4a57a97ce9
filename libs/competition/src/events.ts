import type { EventOf } from '@spellkeeper/decider/schema';
import type { fixtureEvents, seasonEvents } from './schema';

export type SeasonEvent = EventOf<typeof seasonEvents>;
export type FixtureEvent = EventOf<typeof fixtureEvents>;

type AnyEvent = SeasonEvent | FixtureEvent;

/** What an event holds, besides its name. */
export type BodyOf<Type extends AnyEvent['type']> = Omit<Extract<AnyEvent, { type: Type }>, 'type'>;
