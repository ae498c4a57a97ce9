import type { GameRules, GameTypes, Mover, WordLists } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import type { FriendlyInput } from '../graphql/generated/graphql';
import type { Moment } from './moments';

/** A game at one moment, as one viewer sees it. */
export interface Position<Types extends GameTypes = GameTypes> {
  readonly id: string;
  readonly view: Types['view'];
  /** By seat. */
  readonly names: readonly string[];
  /** Up to and including this one. */
  readonly moments: readonly Moment[];
}

export interface PastPosition<Types extends GameTypes = GameTypes> extends Position<Types> {
  /** The browser's own fold, which holds every secret that the viewer may by now read. */
  readonly state: Types['state'];
  /** The same, one event earlier. */
  readonly before: Types['state'];
  /** The same after the game's latest event, and so with every ruling. */
  readonly latest: Types['state'];
  /** The hand or round that this step rules on, if it does. */
  readonly ruledPart: string | null;
}

/** Sends a command about the game and shows its events, or its refusal. True if it was accepted. */
export type Act = (send: () => Promise<{ readonly version: number }>) => Promise<boolean>;

export interface LivePosition<Types extends GameTypes = GameTypes> extends Position<Types> {
  /** To send with a move. */
  readonly step: number;
  readonly moderates: boolean;
  /** The hash of each pinned list, by its name. */
  readonly wordLists: Readonly<Record<string, string>>;
  /** The time left while something is being decided, for the board to put beside the question. */
  readonly decisionClock: ReactNode;
  readonly busy: boolean;
  readonly act: Act;
}

export interface TypedMove<Types extends GameTypes = GameTypes> {
  readonly by: Mover;
  readonly move: Types['move'];
}

/** A game with real dice as its scorer has it, with the entries that have yet to reach the server. */
export interface ScoringPosition<Types extends GameTypes = GameTypes> extends Position<Types> {
  readonly state: Types['state'];
  /** Empty unless the kind `scoresByLists`. */
  readonly wordLists: WordLists;
  /** The move that was undone last and has not been replaced, to fill the form with. */
  readonly undone: TypedMove<Types> | null;
  /** Puts moves on the sheet at once, all or none, and queues them for the server. Gives a refusal's sentence. */
  enter(...moves: TypedMove<Types>[]): string | null;
}

/** One game's rules and board. The lobby, seats, clocks, result and replay work with this and its `GameFacts` alone. */
export interface GameKind<Types extends GameTypes = GameTypes> {
  readonly rules: GameRules<Types>;

  /** A few words for each of the game's terms. */
  terms(options: Types['options']): string[];
  /** The same terms, for a new friendly. */
  again(options: Types['options']): Partial<FriendlyInput>;
  /** A sentence for an event, given the view just after it. */
  describe(event: Types['event'], view: Types['view'], names: readonly string[]): string;
  /** A sentence for an event that is secret from the viewer. */
  describeSealed?(type: string): string;
  /** The events that end a hand or round. Secrets are opened only by those, or by the game's end. */
  readonly landmarks: readonly string[];
  mayResign(view: Types['view']): boolean;
  /** A line for a seat's card, such as its last hand. */
  latest(view: Types['view'], seat: number): string;
  /** Whether seats' cards shrink to three across a phone, for a game whose table shows the round's scores. */
  readonly narrowSeats?: boolean;
  /** How a seat's final score was made up. */
  breakdown(view: Types['view'], seat: number): string;
  /** Where the game is played and watched. */
  Board(props: LivePosition<Types>): ReactNode;
  /** Whether a scorer's device needs the game's word lists, to judge entries with no network. */
  readonly scoresByLists?: boolean;
  /** Where the scorer types in what is played with real dice. */
  Scoring(props: ScoringPosition<Types>): ReactNode;
  /** Puts back a secret that was typed on this device, and that the server sends to none. */
  recall?(id: string, state: Types['state']): Types['state'];
  /** The board at one step of a replay. */
  Still(props: PastPosition<Types>): ReactNode;
  /** What is kept beside the board, such as a scoresheet. */
  Records(props: Position<Types>): ReactNode;
}
