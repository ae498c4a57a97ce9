import type { EventCatalogue } from '@spellkeeper/decider/schema';
import type { Bot, Clock, GameRules, GameTypes, WordLists } from '@spellkeeper/game';
import type { Sheet } from '@spellkeeper/sheets/writing';
import type { Claim } from '@spellkeeper/wxyzaerds';
import type { BotLevel } from '@spellkeeper/solver';
import type { z } from 'zod';
import type { ClubState } from '../clubs/club';

/** What the server needs in order to offer one game. */
export interface GameKind<Types extends GameTypes = GameTypes> {
  readonly rules: GameRules<Types>;
  /** As a sentence names it. */
  readonly title: string;
  /** Their names must differ from every other game's. */
  readonly events: EventCatalogue;
  readonly options: z.ZodType<Types['options']>;
  /** For moves that come as JSON, from a table. */
  readonly moves: z.ZodType<Types['move']>;
  /** The member of the `GameView` union that its view fits. */
  readonly viewType: string;
  /** The plain bot: quick enough for the event loop, for sample leagues and for when a search fails. */
  bot(...question: Parameters<Bot<Types>>): ReturnType<Bot<Types>>;
  /** A bot that people choose to play. It searches, so it runs in a thread. */
  houseBot(level: BotLevel, isTimeUp: () => boolean): GameKind<Types>['bot'];
  /** The lists that a new game pins, with those of the club that it names, and those of its Dictionary. */
  wordLists(club: ClubState | null, own?: WordLists): WordLists;
  /** Only for a game that plays by a Dictionary: the words that have counted by a claim or a ruling, oldest first. */
  unlistedWords?(state: Types['state']): (Claim & { readonly seat: number })[];
  /** Those of its lists that anyone may read. A list of possible answers is not one. */
  readonly openLists: readonly string[];
  /** The options with whatever that club adds to them. */
  atClub?(options: Types['options'], club: ClubState): Types['options'];
  /** Other options, for when there is nobody neutral, if these give the Moderator work that nobody else can do. */
  withoutModerator?(options: Types['options']): Types['options'] | null;
  /** The event that a move by the fixture's Moderator makes, and what they did, for a season's log. Null if a player made it. */
  readonly moderation?: {
    readonly event: Types['event']['type'];
    deed(event: Types['event']): string | null;
  };
  /** The game so far, for a spreadsheet. `names` are by seat. */
  scoresheet(view: Types['view'], names: readonly string[]): Sheet;
  readonly inLeagues: LeagueUse<Types['options']>;
}

/** How a game is played on a league's boards. */
interface LeagueUse<Options> {
  /** The option that says how long it is. A season may change that one after play has begun. */
  readonly lengthOption: string;
  readonly usualClock: Clock;
  /** Options that every board has, whatever the organiser chose. */
  readonly always?: Partial<Options>;
  /** Given by the game that settles a level fixture, one against one: short, and sure to have a winner. */
  readonly playOffBoard?: Partial<Options>;
}
