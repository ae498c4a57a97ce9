import type { WordKind } from '@spellkeeper/wxyzaerds';
import type { DictionaryEvent, EventNamed, History } from './events';

export type Proposal = EventNamed<'WordProposed'>;
export type Base = NonNullable<EventNamed<'BaseChosen'>['base']>;
export type SavedSet = EventNamed<'SetSaved'>;

/** One of a Dictionary's own words. */
export interface Entry {
  readonly word: string;
  readonly as: WordKind;
  readonly proposedBy: string;
  readonly acceptedBy: string;
  readonly acceptedAt: number;
  readonly game: string | null;
}

interface Building {
  version: number;
  base: Base | null;
  readonly entries: Map<string, Entry>;
  /** A starter word can have one too. */
  readonly definitions: Map<string, string>;
  readonly proposals: Map<string, Proposal>;
  /** Each claim that has been proposed, by `claimKey`, with when. */
  readonly claimed: Map<string, number>;
  /** When each word was last declined or removed. */
  readonly dropped: Map<string, number>;
  readonly sets: Map<string, SavedSet>;
}

export type Contents = {
  readonly [Part in keyof Building]: Building[Part] extends Map<string, infer Value>
    ? ReadonlyMap<string, Value>
    : Building[Part];
};

/** Proposals and saved sets change nothing that a game would pin or a reader look up. */
export function makesVersion({ type }: DictionaryEvent): boolean {
  return ['WordsAccepted', 'WordsDefined', 'WordRemoved', 'BaseChosen'].includes(type);
}

export function setKey({ kind, name }: Pick<SavedSet, 'kind' | 'name'>): string {
  return `${kind}/${name.toLowerCase()}`;
}

export function claimKey({ game, word, as }: Pick<Proposal, 'game' | 'word' | 'as'>): string {
  return `${game}/${word}/${as}`;
}

function define({ definitions }: Building, word: string, definition: string | null | undefined): void {
  if (definition) definitions.set(word, definition);
  else definitions.delete(word);
}

function enter(contents: Building, { by, at, words }: EventNamed<'WordsAccepted'>): void {
  for (const { word, as, definition } of words) {
    const proposal = contents.proposals.get(word);
    const origin = { proposedBy: proposal?.by ?? by, game: proposal?.game ?? null };
    contents.entries.set(word, { word, as, ...origin, acceptedBy: by, acceptedAt: at });
    contents.proposals.delete(word);
    define(contents, word, definition ?? proposal?.definition ?? contents.definitions.get(word));
  }
}

function apply(contents: Building, event: DictionaryEvent): void {
  switch (event.type) {
    case 'WordProposed':
      contents.proposals.set(event.word, event);
      if (event.game) contents.claimed.set(claimKey(event), event.at);
      break;
    case 'ProposalLapsed': {
      const proposal = contents.proposals.get(event.word);
      if (proposal) contents.claimed.delete(claimKey(proposal));
      contents.proposals.delete(event.word);
      break;
    }
    case 'ProposalDeclined':
      contents.proposals.delete(event.word);
      contents.dropped.set(event.word, event.at);
      break;
    case 'WordsAccepted':
      enter(contents, event);
      break;
    case 'WordsDefined':
      for (const { word, definition } of event.words) define(contents, word, definition);
      break;
    case 'WordRemoved':
      contents.entries.delete(event.word);
      contents.definitions.delete(event.word);
      contents.dropped.set(event.word, event.at);
      break;
    case 'BaseChosen':
      contents.base = event.base;
      break;
    case 'SetSaved':
      contents.sets.set(setKey(event), event);
      break;
    case 'SetRemoved':
      contents.sets.delete(setKey(event));
  }
}

function replay(history: History, version: number): Contents {
  const contents: Building = {
    version: 0,
    base: null,
    entries: new Map(),
    definitions: new Map(),
    proposals: new Map(),
    claimed: new Map(),
    dropped: new Map(),
    sets: new Map(),
  };
  for (const event of history) {
    if (makesVersion(event)) {
      if (contents.version === version) break;
      contents.version++;
    }
    apply(contents, event);
  }
  return contents;
}

const latest = new WeakMap<History, Contents>();

/** As it stands, or as it stood at an earlier version. Version 0 is the starter list alone. */
export function contentsOf(history: History, version = Infinity): Contents {
  const now = latest.get(history) ?? replay(history, Infinity);
  latest.set(history, now);
  return version >= now.version ? now : replay(history, version);
}
