import { grouped } from './groups';
import type { PlayedGame } from './played';

/** Someone has taken a place in a club, on a roster or as its secretary, or has given one up. */
export interface MemberMove {
  readonly player: string;
  readonly position: number;
  readonly joined: boolean;
}

/** Who has belonged to one club, and when. A member can hold several places at once. */
export class Membership {
  private readonly moves: Map<string, MemberMove[]>;

  constructor(moves: readonly MemberMove[]) {
    this.moves = grouped(moves, ({ player }) => player);
  }

  everyone(): string[] {
    return [...this.moves.keys()];
  }

  has(player: string, position = Infinity): boolean {
    const moves = this.moves.get(player)?.filter((move) => move.position < position) ?? [];
    return moves.reduce((places, { joined }) => places + (joined ? 1 : -1), 0) > 0;
  }

  /** Those who were members as a friendly ended, provided that some of them were opponents. */
  rivalsIn({ board, sides, position }: PlayedGame): { player: string; rank: number }[] {
    if (board) return [];
    const members = sides
      .map(({ players, rank }) =>
        players.filter((player) => this.has(player, position)).map((player) => ({ player, rank })),
      )
      .filter((side) => side.length > 0);
    return members.length > 1 ? members.flat() : [];
  }
}
