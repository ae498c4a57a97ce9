import { NO_PLACINGS, type GameSetup, type Mover, type Placings } from '@spellkeeper/game';
import type { WordplayOptions } from './options';

/** A seat, a neutral Moderator, or the house. */
export type Setter = Mover | 'house';

export interface Player {
  readonly side: number;
  readonly timeOutsInARow: number;
}

/** Who takes which part in a round. */
export interface RoundPlan {
  /** From 1, counting void rounds and play-offs. */
  readonly number: number;
  /** How far the rotation has gone, from 0, counting round and round the table. A void round's place is played again. */
  readonly place: number;
  readonly playOff: boolean;
  readonly moderator: Setter;
  /** In order of play. */
  readonly guessers: readonly number[];
}

export interface Offer {
  readonly seat: number;
  readonly letter: string;
  /** How many were offered. */
  readonly tiles: number;
  /** The places in the puzzle's text that they filled. None is a rejection. */
  readonly squares: readonly number[];
  readonly points: number;
}

/** What everyone knows of the round under way. */
export interface OpenRound extends RoundPlan {
  readonly category: string;
  /** The round's Moderator, or the house if they ran out of time. */
  readonly setBy: Setter;
  /** The puzzle's text, with a blank for each square still to fill. */
  readonly shown: string;
  /** From 1. A go is one throw and its offer. */
  readonly go: number;
  /** Whose go it is. */
  readonly seat: number;
  readonly pips: number | null;
  readonly offers: readonly Offer[];
  readonly faceUp: string;
  /** How many tiles lie face down. */
  readonly pool: number;
  /** How many tiles each seat holds. */
  readonly held: readonly number[];
  /** By seat. */
  readonly points: readonly number[];
}

/** As ruled, if it has been. */
export interface FinishedRound extends RoundPlan, Pick<OpenRound, 'category' | 'setBy' | 'points'> {
  readonly answer: string;
  readonly winners: readonly number[];
  /**
   * - `abandoned`: the game ended, or a ruling stopped the round, in the middle of it.
   * - `spare`: it was played in place of a void round that has since been restored, and counts for nobody.
   */
  readonly outcome: 'won' | 'void' | 'abandoned' | 'spare';
  /** The guessers who were still in the game when it ended. */
  readonly finishers: readonly number[];
  /** Null unless a ruling on it is in force. */
  readonly asPlayed: Pick<FinishedRound, 'points' | 'winners' | 'outcome'> | null;
}

/** All that secret events tell of the round under way. A browser has only the part that it could read. */
export interface Secrets {
  readonly answer: string | null;
  /** By seat, each from A to Z. */
  readonly racks: readonly string[];
}

export interface PlayOff {
  /** From 1. */
  readonly number: number;
  /** Those called to it or, once it has been played, those who won it. */
  readonly seats: readonly number[];
  readonly played: boolean;
  /** The seat that won by lot. */
  readonly lot: number | null;
}

export interface WordplayState {
  readonly options: WordplayOptions;
  /** Whether the die and the tiles are real. Racks are then unknown, and only their sizes are kept. */
  readonly typed: boolean;
  /** `level` waits for the house to call a play-off round. */
  readonly phase: 'waiting' | 'setting' | 'guessing' | 'level' | 'over';
  readonly step: number;
  readonly players: readonly Player[];
  /** In the order that they left. */
  readonly sidesOut: readonly number[];
  readonly placings: Placings;
  readonly firstModerator: number;
  /** The place whose puzzle is being set, play-offs apart. A round that is voided meanwhile waits its turn. */
  readonly settingFor: number | null;
  readonly rounds: readonly FinishedRound[];
  readonly round: OpenRound | null;
  readonly playOff: PlayOff | null;
  readonly secrets: Secrets;
}

export function noSecrets(players: readonly unknown[]): Secrets {
  return { answer: null, racks: players.map(() => '') };
}

export function initial({ options, sides, typed }: GameSetup<WordplayOptions>): WordplayState {
  return {
    options,
    typed: typed !== undefined,
    phase: 'waiting',
    step: 0,
    players: sides.map((side) => ({ side, timeOutsInARow: 0 })),
    sidesOut: [],
    placings: NO_PLACINGS,
    firstModerator: 0,
    settingFor: null,
    rounds: [],
    round: null,
    playOff: null,
    secrets: noSecrets(sides),
  };
}
