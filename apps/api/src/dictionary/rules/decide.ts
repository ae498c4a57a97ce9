import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { WordKind } from '@spellkeeper/wxyzaerds';
import type { Contents } from './contents';
import type { DictionaryEvent } from './events';
import {
  checkDefinition,
  checkWord,
  KIND_NAMES,
  kindIn,
  MOST_WORDS,
  STARTER_WORDS,
  TOO_MANY_WORDS,
} from './words';

export const MOST_PROPOSALS = 500;

/** Who is making a change and when, and where what they write is kept. */
export interface Signing {
  readonly by: string;
  readonly at: number;
  keepProse(text: string): string;
}

export type WordChange = { readonly word: string; readonly definition?: string | null } & (
  | { readonly type: 'ProposeWord' | 'AcceptWord'; readonly as: WordKind }
  | { readonly type: 'DeclineWord' | 'DefineWord' | 'RemoveWord' }
);

/** A Wizard Word is a word too, so only an ordinary one has anything left to ask for. */
function covers(held: WordKind | null | undefined, asked: WordKind): boolean {
  return held === 'wizard-word' || held === asked;
}

function alreadyIn(word: string, as: WordKind): Refused {
  return refuse('word-exists', `${word} is already in the Dictionary as ${KIND_NAMES[as]}.`);
}

export function barToProposal(contents: Contents, word: string, as: WordKind): Refused | null {
  const held = kindIn(contents, word);
  if (held && covers(held, as)) return alreadyIn(word, held);
  if (covers(contents.proposals.get(word)?.as, as))
    return refuse('already-proposed', `${word} has been proposed already, and is waiting for an answer.`);
  if (contents.proposals.size < MOST_PROPOSALS) return null;
  return refuse(
    'too-many-proposals',
    `${MOST_PROPOSALS} proposals are waiting. Some must be answered first.`,
  );
}

export function decideWord(
  contents: Contents,
  change: WordChange,
  { keepProse, ...signed }: Signing,
): Decision<DictionaryEvent> {
  const spelt = checkWord(change.word);
  if (!spelt.ok) return spelt;
  const text = checkDefinition(change.definition);
  if (!text.ok) return text;
  const word = spelt.value;
  const definition = text.value && keepProse(text.value);
  const held = kindIn(contents, word);
  const absent = refuse('no-such-word', `${word} is not in the Dictionary.`);

  switch (change.type) {
    case 'ProposeWord':
      return (
        barToProposal(contents, word, change.as) ??
        accept({ type: 'WordProposed', ...signed, word, as: change.as, definition, game: null })
      );
    case 'AcceptWord':
      if (held && (held === change.as || STARTER_WORDS.has(word))) return alreadyIn(word, held);
      if (!held && contents.entries.size >= MOST_WORDS) return TOO_MANY_WORDS;
      return accept({ type: 'WordsAccepted', ...signed, words: [{ word, as: change.as, definition }] });
    case 'DeclineWord':
      if (!contents.proposals.has(word))
        return refuse('no-such-proposal', `${word} is not waiting for an answer.`);
      return accept({ type: 'ProposalDeclined', ...signed, word });
    case 'DefineWord':
      if (!held) return absent;
      if (!definition && !contents.definitions.has(word)) return accept();
      return accept({ type: 'WordsDefined', ...signed, words: [{ word, definition }] });
    case 'RemoveWord':
      if (STARTER_WORDS.has(word))
        return refuse('starter-word', `${word} is on the starter list, which every Dictionary has.`);
      return held ? accept({ type: 'WordRemoved', ...signed, word }) : absent;
  }
}
