import type { EventCatalogue } from '@spellkeeper/decider/schema';
import type { GameRules, GameTypes, Seat } from '@spellkeeper/game';
import { wordplay, type Wordplay } from '@spellkeeper/wordplay';
import { pinnedWordplayOptions, wordplayEvents } from '@spellkeeper/wordplay/schema';
import { wxyzaerds, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { wxyzaerdsEvents, wxyzaerdsOptions } from '@spellkeeper/wxyzaerds/schema';

export interface RoundReport {
  /** A player's id, `moderator` for a fixture's neutral Moderator, or `house`. */
  readonly moderator: string;
  readonly category: string;
  readonly playOff: boolean;
  readonly outcome: string;
}

/** What the verifier needs of one version of one game. */
export interface Rulebook<Types extends GameTypes = GameTypes> {
  readonly rules: GameRules<Types>;
  readonly title: string;
  readonly events: EventCatalogue;
  readonly options: { safeParse(options: unknown): { readonly success: boolean } };
  /** What a sentence calls each list that it can pin, and what goes unchecked without it. */
  readonly lists: Readonly<Record<string, { readonly title: string; readonly proves: string }>>;
  rounds?(state: Types['state'], seats: readonly Seat[]): RoundReport[];
}

const LISTED = 'that these are in it';
const DRAWN = 'that the house drew these fairly';

const wxyzaerdsRulebook: Rulebook<Wxyzaerds> = {
  rules: wxyzaerds,
  title: 'Wxyzaerds',
  events: wxyzaerdsEvents,
  options: wxyzaerdsOptions,
  lists: {
    dictionary: { title: 'dictionary', proves: LISTED },
    wizardWords: { title: 'list of Wizard Words', proves: LISTED },
    addedWords: { title: 'list of added words', proves: LISTED },
  },
};

const wordplayRulebook: Rulebook<Wordplay> = {
  rules: wordplay,
  title: 'Wordplay',
  events: wordplayEvents,
  options: pinnedWordplayOptions,
  lists: {
    housePuzzles: { title: 'list of house puzzles', proves: DRAWN },
    clubPuzzles: { title: 'club’s private list of puzzles', proves: DRAWN },
  },
  rounds: ({ rounds }, seats) =>
    rounds.map(({ moderator, category, playOff, outcome }) => ({
      moderator: typeof moderator === 'number' ? (seats[moderator]?.player ?? '') : moderator,
      category,
      playOff,
      outcome,
    })),
};

/** Every version of every game that was ever released: old records need them. */
export const RULEBOOKS: readonly Rulebook[] = [wxyzaerdsRulebook, wordplayRulebook];
