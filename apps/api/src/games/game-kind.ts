import type { EventCatalogue } from '@spellkeeper/decider/schema';
import type { Bot, GameRules, GameTypes, WordLists } from '@spellkeeper/game';
import type { z } from 'zod';
import type { ClubState } from '../clubs/club';

/** What the server needs in order to offer one game. */
export interface GameKind<Types extends GameTypes = GameTypes> {
  readonly rules: GameRules<Types>;
  /** Their names must differ from every other game's. */
  readonly events: EventCatalogue;
  readonly options: z.ZodType<Types['options']>;
  /** The member of the `GameView` union that its view fits. */
  readonly viewType: string;
  bot(...question: Parameters<Bot<Types>>): ReturnType<Bot<Types>>;
  /** The lists that a new game pins, with those of the club that it names. */
  wordLists(club: ClubState | null): WordLists;
  /** Those of its lists that anyone may read. A list of possible answers is not one. */
  readonly openLists: readonly string[];
  /** The options with whatever that club adds to them. */
  atClub?(options: Types['options'], club: ClubState): Types['options'];
  /** Whether the options give work to a fixture's Moderator that nobody else can do. */
  needsModerator?(options: Types['options']): boolean;
  /** A league's options as they are on one of its boards. A play-off board is short, and must have a winner. */
  onBoard(options: Types['options'], board: { readonly playOff: boolean }): Types['options'];
}
