import type { EventOf } from '@spellkeeper/decider/schema';
import type { docketEvents } from './schema';

export type DocketEvent = EventOf<typeof docketEvents>;
export type EventNamed<Type extends DocketEvent['type']> = Extract<DocketEvent, { type: Type }>;

/** The events that tell a dispute's story. */
export type StoryEvent = Extract<DocketEvent, { dispute: number }>;

export type Subject = EventNamed<'DisputeRaised'>['subject'];
export type Ruling = EventNamed<'RulingMade'>;
/** What a ruling orders. */
export type Remedy = Ruling['remedy'];
