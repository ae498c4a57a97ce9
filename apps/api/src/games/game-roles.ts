import { Injectable } from '@nestjs/common';
import {
  isPassed,
  seatInHand,
  seatOf,
  type BoardPlace,
  type GameSummary,
  type Viewer,
} from '@spellkeeper/game';
import { isBot, type Actor, type LocalRole } from '../policy/actor';

/** Games know nothing of leagues, so the leagues area provides this. */
export abstract class BoardOfficials {
  /** `moderator` and `organiser`, as far as the actor is either for that board's fixture. */
  abstract rolesAt(board: BoardPlace, actor: Actor): Promise<readonly LocalRole[]>;
}

export function isScorer({ table }: GameSummary, actor: Actor): boolean {
  return !!table?.scorer && actor.playerIds.includes(table.scorer);
}

/** The seat that the actor moves and looks from. In pass-and-play that is the awaited one, and only for the scorer. */
export function seatHeldBy(game: GameSummary, actor: Actor): number | null {
  if (!isPassed(game) || isBot(actor.id)) return seatOf(game, actor.playerIds);
  return isScorer(game, actor) ? seatInHand(game) : null;
}

@Injectable()
export class GameRoles {
  constructor(private readonly officials: BoardOfficials) {}

  /** Someone who plays in a game is never its official. */
  of(game: GameSummary, actor: Actor): readonly LocalRole[] | Promise<readonly LocalRole[]> {
    const seated = seatHeldBy(game, actor) !== null;
    if (game.creator !== null && actor.playerIds.includes(game.creator))
      return seated ? ['host', 'player'] : ['host'];
    if (seated) return ['player'];
    return game.board && actor.playerIds.length > 0 ? this.officials.rolesAt(game.board, actor) : [];
  }

  async viewer(game: GameSummary, actor: Actor | null): Promise<Viewer> {
    if (!actor) return null;
    return (
      seatHeldBy(game, actor) ?? ((await this.of(game, actor)).includes('moderator') ? 'moderator' : null)
    );
  }
}
