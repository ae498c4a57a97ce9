import { badInput } from '../graphql/errors';
import { wordplayOptionsFrom, type WordplayOptionsInput } from './wordplay/options-input';
import { wxyzaerdsOptionsFrom, type WxyzaerdsOptionsInput } from './wxyzaerds/options-input';

/** The fields by which a GraphQL input chooses a game: it gives that game's house rules. */
export interface GameChoiceInput {
  readonly wxyzaerds?: WxyzaerdsOptionsInput | null;
  readonly wordplay?: WordplayOptionsInput | null;
}

export interface ChosenGame {
  readonly rules: string;
  readonly options: Record<string, unknown>;
}

/** With neither given, it is Wxyzaerds by the rulebook. */
export function chosenGame({ wxyzaerds, wordplay }: GameChoiceInput): ChosenGame {
  if (wxyzaerds && wordplay) throw badInput('Give the house rules of one game: "wxyzaerds" or "wordplay".');
  if (wordplay) return { rules: 'wordplay', options: wordplayOptionsFrom(wordplay) };
  return { rules: 'wxyzaerds', options: wxyzaerdsOptionsFrom(wxyzaerds) };
}
