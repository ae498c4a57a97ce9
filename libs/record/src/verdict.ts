import type { SoundHistory } from './check-history';
import type { Names } from './envelope';
import type { Fault } from './fault';
import type { RoundReport } from './rulebooks';
import type { CountedBoard } from './season/counted-board';
import type { ProvedSeason } from './season/verify-bundle';
import type { Unchecked } from './unchecked';

/** What a valid record shows. */
export interface ProvedGame {
  readonly id: string;
  readonly title: string;
  readonly events: number;
  readonly commands: number;
  readonly rulings: number;
  /** The time of its last event. A ruling made since then is not in it. */
  readonly upTo: number;
  readonly voided: boolean;
  /** If it was held against its season's bundle. */
  readonly board?: CountedBoard;
  /** Best first. */
  readonly sides: readonly {
    readonly players: readonly string[];
    readonly score: number;
    readonly won: boolean;
  }[];
}

export interface Verdict {
  readonly valid: boolean;
  /** The ids of the players who won, as ruled. Empty unless it is valid. */
  readonly winners: readonly string[];
  /** For a game that has rounds. Empty unless it is valid. */
  readonly rounds?: readonly RoundReport[];
  /** That of the first bad event comes first. */
  readonly faults: readonly Fault[];
  /** The fingerprint of the key whose signature fits. */
  readonly signer: string | null;
  readonly unchecked: readonly Unchecked[];
  readonly game: ProvedGame | null;
  /** In place of `game`, for a season's bundle. `winners` is then its champion, if it has one yet. */
  readonly season?: ProvedSeason;
  /** As the file gives them. They are not signed. */
  readonly names: Names;
}

export function rejected(...faults: Fault[]): Verdict {
  return { valid: false, winners: [], faults, signer: null, unchecked: [], game: null, names: {} };
}

export function outcomeOf({
  game: { summary, play },
  rulebook,
}: SoundHistory): Pick<Verdict, 'winners' | 'rounds'> & Pick<ProvedGame, 'sides'> {
  const { winners = [], sides = [] } = summary.result ?? {};
  const playersOf = (side: number): string[] =>
    summary.seats.flatMap((seat) => (seat.side === side && seat.player) || []);
  return {
    winners: winners.flatMap(playersOf),
    rounds: rulebook.rounds?.(play, summary.seats),
    sides: [...sides.entries()]
      .toSorted(([, one], [, other]) => one.rank - other.rank)
      .map(([side, { score }]) => ({ players: playersOf(side), score, won: winners.includes(side) })),
  };
}

/** A name to show for an id. */
export function nameIn({ names }: Verdict, id: string): string {
  return (Object.hasOwn(names, id) && names[id]) || 'Unnamed';
}
