import { at } from '@spellkeeper/decider';
import { chainedPart, type ChainedEvent } from './chain';
import { writeSigned, type Names } from './envelope';
import { GAME_RECORD } from './formats';
import type { SigningKey } from './signing-key';

/** For a sender who took their seat as a guest and then signed in: the ids that they had before. */
export type FormerIds = Readonly<Record<string, readonly string[]>>;

/** A finished game, as stored. */
export interface GameHistory {
  readonly game: string;
  readonly events: readonly ChainedEvent[];
  readonly formerIds: FormerIds;
}

/** What a record repeats from its events, so that a reader need not look for it. */
export function headlinesOf(events: readonly ChainedEvent[]): { pinned: object; seed: unknown } {
  const { rules, rulesVersion, options, wordLists, clock, commitment } = at(events, 0).body;
  return {
    pinned: { rules, rulesVersion, options, wordLists, clock, commitment },
    seed: events.find(({ type }) => type === 'GameEnded')?.body.seed,
  };
}

/** The text of a finished game's record. The same history, names and key always give the same text. */
export function writeRecord({ game, events, formerIds }: GameHistory, names: Names, key: SigningKey): string {
  const content = { game, ...headlinesOf(events), formerIds, events: events.map(chainedPart) };
  return writeSigned(GAME_RECORD, content, names, key);
}
