import { listed } from '@spellkeeper/decider';
import type { DictionaryEvent } from './events';
import { KIND_NAMES } from './words';

const SET_NAMES = { dice: 'dice set', 'letter-values': 'letter values', tiles: 'tile set' };
const MOST_NAMED = 8;

const figure = (number: number): string => number.toLocaleString('en-GB');

function named(words: readonly { readonly word: string }[]): string {
  const first = words.slice(0, MOST_NAMED).map(({ word }) => word);
  const rest = words.length - first.length;
  return listed(rest > 0 ? [...first, `${figure(rest)} more`] : first);
}

/** What someone did, to follow their name. */
export function describeChange(event: DictionaryEvent): string {
  switch (event.type) {
    case 'WordProposed':
      return `${event.game ? 'won a claim in a game, which proposed' : 'proposed'} ${event.word} as ${KIND_NAMES[event.as]}`;
    case 'ProposalLapsed':
      return `had the claim of ${event.word} undone, and its proposal with it`;
    case 'ProposalDeclined':
      return `declined ${event.word} for the Dictionary`;
    case 'WordsAccepted': {
      const [only, second] = event.words;
      return `accepted ${named(event.words)} into the Dictionary${only && !second ? ` as ${KIND_NAMES[only.as]}` : ''}`;
    }
    case 'WordsDefined':
      return `${event.words.some(({ definition }) => definition) ? 'defined' : 'took away the definition of'} ${named(event.words)}`;
    case 'WordRemoved':
      return `removed ${event.word} from the Dictionary`;
    case 'BaseChosen':
      return event.base
        ? `chose a base dictionary of ${figure(event.base.size)} words`
        : 'went back to the English base dictionary';
    case 'SetSaved':
    case 'SetRemoved':
      return `${event.type === 'SetSaved' ? 'saved' : 'removed'} the ${SET_NAMES[event.kind]} “${event.name}”`;
  }
}
