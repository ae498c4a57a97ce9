import { accept, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { WordKind } from '@spellkeeper/wxyzaerds';
import type { Contents } from './contents';
import type { Signing } from './decide';
import type { DictionaryEvent } from './events';
import { kindIn, MOST_WORDS, STARTER_WORDS, TOO_MANY_WORDS } from './words';

/** A word of a file, already checked. Null is what the file did not say. */
export interface ListedWord {
  readonly word: string;
  readonly as: WordKind | null;
  readonly definition: string | null;
}

type Planned = ListedWord & { readonly as: WordKind };

export interface ImportPlan {
  /** New, or of another kind than it was. */
  readonly added: readonly Planned[];
  /** Only its definition is new. */
  readonly defined: readonly Planned[];
  readonly unchanged: number;
}

/** An import takes nothing away: neither a word, nor a definition. `definitions` are the present ones, by word. */
export function planImport(
  contents: Contents,
  listed: readonly ListedWord[],
  definitions: ReadonlyMap<string, string | null>,
): Checked<ImportPlan> {
  const added: Planned[] = [];
  const defined: Planned[] = [];
  for (const { word, as: asked, definition } of listed) {
    const held = kindIn(contents, word);
    const as = (STARTER_WORDS.has(word) ? held : (asked ?? held)) ?? 'wizard-word';
    if (as !== held) added.push({ word, as, definition });
    else if (definition && definition !== definitions.get(word)) defined.push({ word, as, definition });
  }
  const fresh = added.filter(({ word }) => !contents.entries.has(word));
  if (contents.entries.size + fresh.length > MOST_WORDS) return TOO_MANY_WORDS;
  return valid({ added, defined, unchanged: listed.length - added.length - defined.length });
}

export function carryOut(
  { added, defined }: ImportPlan,
  { keepProse, ...signed }: Signing,
): Decision<DictionaryEvent> {
  const kept = ({ word, definition }: Planned): Omit<Planned, 'as'> => ({
    word,
    definition: definition && keepProse(definition),
  });
  const events: DictionaryEvent[] = [];
  if (added.length > 0)
    events.push({
      type: 'WordsAccepted',
      ...signed,
      words: added.map((one) => ({ ...kept(one), as: one.as })),
    });
  if (defined.length > 0) events.push({ type: 'WordsDefined', ...signed, words: defined.map(kept) });
  return accept(...events);
}
