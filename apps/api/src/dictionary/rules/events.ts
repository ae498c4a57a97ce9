import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

export const SET_KINDS = ['dice', 'letter-values', 'tiles'] as const;

const word = z.string().regex(/^[A-Z]+$/);
const as = z.enum(['word', 'wizard-word']);
/** The hash of its prose. */
const definition = z.string().nullable();
const signed = { by: z.string(), at: z.int() };
const set = { kind: z.enum(SET_KINDS), name: z.string() };

const events = {
  /** `game` is where it was claimed, if it was. */
  WordProposed: event({ ...signed, word, as, definition, game: z.string().nullable() }),
  /** Its claim was undone at the table, or ruled out, before anyone answered it. `by` made the claim. */
  ProposalLapsed: event({ ...signed, word }),
  ProposalDeclined: event({ ...signed, word }),
  /** A word with no definition here keeps its proposal's, or the one that it had. */
  WordsAccepted: event({ ...signed, words: z.array(z.strictObject({ word, as, definition })).readonly() }),
  WordsDefined: event({ ...signed, words: z.array(z.strictObject({ word, definition })).readonly() }),
  WordRemoved: event({ ...signed, word }),
  /** Null is the bundled English. `name` is the hash of its prose, and `hash` that of its list. */
  BaseChosen: event({
    ...signed,
    base: z.strictObject({ name: z.string(), hash: z.string(), size: z.int() }).nullable(),
  }),
  SetSaved: event({ ...signed, ...set, contents: z.unknown() }),
  SetRemoved: event({ ...signed, ...set }),
};

export type DictionaryEvent = EventOf<typeof events>;
export type EventNamed<Type> = Extract<DictionaryEvent, { type: Type }>;

/** A Dictionary's state is all that has happened to it, since a league's boards ask for it as it once stood. */
export type History = readonly DictionaryEvent[];

/** Its id is that of its club or league, which needs to do nothing to have one. */
export const dictionaryStream: StreamType<History, DictionaryEvent> = {
  name: 'dictionary',
  events,
  initial: [],
  evolve: (history, happened) => history.concat(happened),
};
