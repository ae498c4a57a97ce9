import { afterRest, isProvisional, UNRATED, type Rating } from './glicko';
import { entryIn } from './groups';
import { inOrderOfPlay, playersIn, type PlayedGame } from './played';
import { ranked, type Ranked } from './ranked';
import { rateGame } from './rate-game';

const WEEK_MS = 7 * 86_400_000;

/** A rating as one game left it. */
export interface RatingStep extends Rating {
  readonly game: PlayedGame;
}

export interface PlayerRating {
  /** The player's. */
  readonly id: string;
  readonly latest: RatingStep;
  /** Oldest first. */
  readonly steps: readonly RatingStep[];
}

/** Everyone's ratings at one game. A change to an old result rates again from there on, and leaves what came before. */
export class RatingList {
  private readonly steps = new Map<string, RatingStep[]>();
  /** In order of play. */
  private readonly rated: PlayedGame[] = [];
  private readonly waiting = new Set<PlayedGame>();
  /** Everyone's, until a game changes. */
  private places: Map<string, Ranked<PlayerRating>> | null = null;

  add(game: PlayedGame): void {
    this.rewindTo(game.position);
    this.waiting.add(game);
  }

  remove(game: PlayedGame): void {
    this.rewindTo(game.position);
    this.waiting.delete(game);
  }

  of(player: string): PlayerRating | null {
    this.rateWaiting();
    const steps = this.steps.get(player) ?? [];
    const latest = steps.at(-1);
    return latest ? { id: player, latest, steps: [...steps] } : null;
  }

  /** A rating with its rank among everyone's. */
  placeOf(player: string): Ranked<PlayerRating> | null {
    this.rateWaiting();
    this.places ??= new Map(this.table(this.steps.keys()).map((place) => [place.id, place]));
    return this.places.get(player) ?? null;
  }

  /** Settled ratings come before provisional ones. They are compared as they are shown, in whole points. */
  table(players: Iterable<string>): Ranked<PlayerRating>[] {
    return ranked(
      [...players].flatMap((player) => this.of(player) ?? []),
      ({ latest }) => Number(!isProvisional(latest)),
      ({ latest }) => Math.round(latest.rating),
    );
  }

  private rewindTo(position: number): void {
    this.places = null;
    const kept = this.rated.findLastIndex((game) => game.position < position) + 1;
    for (const game of this.rated.splice(kept)) {
      for (const player of playersIn(game)) this.steps.get(player)?.pop();
      this.waiting.add(game);
    }
  }

  private rateWaiting(): void {
    if (this.waiting.size === 0) return;
    for (const game of [...this.waiting].sort(inOrderOfPlay)) {
      for (const [player, after] of rateGame(game.sides, (player) => this.before(game, player))) {
        const { rating, deviation, volatility } = after;
        entryIn(this.steps, player, () => []).push({ rating, deviation, volatility, game });
      }
      this.rated.push(game);
    }
    this.waiting.clear();
  }

  /** Each whole week since the player's last game was a period with no result. */
  private before({ at }: PlayedGame, player: string): Rating {
    const last = this.steps.get(player)?.at(-1);
    return last ? afterRest(last, Math.max(0, Math.floor((at - last.game.at) / WEEK_MS))) : UNRATED;
  }
}
