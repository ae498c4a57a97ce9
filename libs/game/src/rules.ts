import type { Chance } from '@spellkeeper/chance';
import type { Checked, Decision } from '@spellkeeper/decider';
import type { WordList } from '@spellkeeper/lexicon';
import type { Part, PartDecree, Placings } from './decrees';
import type { FeatRules } from './feats';

/** The types that one game brings. Leagues, clocks, replays and bots work with these bounds alone. */
export interface GameTypes {
  readonly options: unknown;
  readonly state: unknown;
  readonly move: { readonly type: string };
  readonly event: { readonly type: string };
  readonly view: unknown;
}

export interface GameSetup<Options> {
  readonly options: Options;
  /** The side of each seat, both counted from 0. With no teams, every seat is a side of its own. */
  readonly sides: readonly number[];
  /** Given if the dice are real, and the scorer's moves say what they showed. The rules then draw nothing but lots. */
  readonly typed?: TypedTerms;
}

export interface TypedTerms {
  /** Whether every die must be typed in, and not just those that score. */
  readonly rollsRequired: boolean;
}

/** Who sends a move: a seat, or the fixture's Moderator, who has none. */
export type Mover = number | 'moderator';

/** Who is looking: a seat, the fixture's Moderator, or null for anyone else, organisers and administrators included. */
export type Viewer = Mover | null;

export type RulesCommand<Move> =
  | { readonly type: 'Begin' }
  | { readonly type: 'Move'; readonly by: Mover; readonly move: Move }
  | { readonly type: 'Resign'; readonly seat: number }
  /** The present turn's deadline has passed. */
  | { readonly type: 'RunOutOfTime' }
  /** The house takes its turn. */
  | { readonly type: 'Proceed' };

/** The lists that a game pinned, by the names that its rules gave them. */
export type WordLists = Readonly<Record<string, WordList>>;

export interface RulesContext {
  readonly chance: Chance;
  readonly wordLists: WordLists;
}

/** What a game is waiting for. */
export interface Turn {
  /**
   * - `play`: the seat's clock runs.
   * - `decision`: the clocks stand still for a short while, for the seats or the Moderator to settle something.
   * - `house`: nobody is awaited, and the platform sends `Proceed`, as when a level game needs its play-off.
   * - `sheet`: the host's own. A typed-in game has been played out, and its scorer has yet to hand it in.
   */
  readonly kind: 'play' | 'decision' | 'house' | 'sheet';
  /** A play turn that comes back under the same name, after a decision, goes on with the time that it had left. */
  readonly name: string;
  readonly seats: readonly number[];
  /** For a play turn that takes thought: a clock that is for each hand gives it at least this long. */
  readonly leastSeconds?: number;
}

export interface GameResult {
  /** Winning sides: several if a tie stands, and none if a solo player gave up. */
  readonly winners: number[];
  /** By side. Level sides share a rank, and `score` leaves out play-offs. */
  readonly sides: { readonly score: number; readonly rank: number; readonly left: boolean }[];
}

/** What rulings do in one game. None of it draws, and none of it raises the step unless it ends the turn. */
export interface RulingRules<Types extends GameTypes = GameTypes> {
  /** What the game is made of, such as "hand". */
  readonly partNoun: string;
  /** Oldest first, with the one under way. */
  parts(state: Types['state']): Part[];
  /** The id of the part whose play this event is. `state` is from just before it. */
  partOf(state: Types['state'], event: Types['event']): string | null;
  /** Checks the details of a decree of a kind that its part offers, and gives it as it is recorded. */
  check?(
    state: Types['state'],
    decree: PartDecree,
    standing: readonly PartDecree[],
    wordLists: WordLists,
  ): Checked<PartDecree>;
  /** Makes a part what its play and these decrees alone would make it, whatever was ruled before. */
  revise(
    state: Types['state'],
    part: string,
    standing: readonly PartDecree[],
    wordLists: WordLists,
  ): Types['event'][];
  /** The sides that resigned or lost on time, in the order that they left. */
  sidesOut(state: Types['state']): readonly number[];
  place(state: Types['state'], placings: Placings): Types['state'];
  /** Ends play where it stands, and opens every secret. */
  stop(state: Types['state']): Types['event'][];
  /** What `scores` would be with no ruling. */
  scoresAsPlayed(state: Types['state']): number[];
}

/** Every list that a game pinned, with null for one that the verifier was not given. */
export type ListsAtHand = Readonly<Record<string, WordList | null>>;

/** What it takes to decide a stored command again. */
export interface Recovered<Move> {
  /** Null where nobody chose anything, as when time ran out. */
  readonly sent: Extract<RulesCommand<Move>, { type: 'Move' | 'Resign' }> | null;
  /** The lists at hand and, where one is missing, stand-ins that agree with the events. */
  readonly wordLists: WordLists;
  /** What a missing list would have proved: that a word is in it, or that a puzzle was fairly drawn from it. */
  readonly onTrust: readonly { readonly list: string; readonly entry: string }[];
}

/** Everything that the platform knows of a game's rules. */
export interface GameRules<Types extends GameTypes = GameTypes> {
  readonly name: string;
  /** Pinned by each game, so that it is always replayed under the rules that it was played by. */
  readonly version: number;
  readonly seats: { readonly fewest: number; readonly most: number };
  initial(setup: GameSetup<Types['options']>): Types['state'];
  decide(
    state: Types['state'],
    command: RulesCommand<Types['move']>,
    context: RulesContext,
  ): Decision<Types['event']>;
  evolve(state: Types['state'], event: Types['event']): Types['state'];
  /** Rises whenever a move prepared earlier would no longer mean what its sender meant. */
  step(state: Types['state']): number;
  /** Null before the game begins and once it has a result. */
  turn(state: Types['state']): Turn | null;
  /** The running score of each seat. */
  scores(state: Types['state']): number[];
  result(state: Types['state']): GameResult | null;
  readonly rulings: RulingRules<Types>;
  readonly feats: FeatRules<Types['state']>;
  /** All that the viewer may know. */
  view(state: Types['state'], viewer: Viewer): Types['view'];
  /**
   * Whether the viewer may by now read the body of an event that the catalogue marks as secret.
   * Folding only the events that they may read must give them the same view as folding all.
   */
  mayRead(state: Types['state'], secret: Types['event'], viewer: Viewer): boolean;
  /** Works back from the events that one command added to `state`, so that a verifier can decide it again. */
  recover(
    state: Types['state'],
    events: readonly Types['event'][],
    lists: ListsAtHand,
  ): Recovered<Types['move']>;
}

/** Chooses from its own view alone. Null means that it has nothing to do. */
export type Bot<Types extends GameTypes = GameTypes> = (
  view: Types['view'],
  seat: number,
  wordLists: WordLists,
) => Types['move'] | null;
