import { careerOf, type Career } from './career';
import { entryIn } from './groups';
import {
  inOrderOfPlay,
  playersIn,
  type Appearance,
  type Entry,
  type Honour,
  type PlayedGame,
  type PlayedSeason,
} from './played';
import { RatingList } from './rating-list';
import { showingsIn, type Showing } from './team-tables';

/** Stands where the id of a league, a season, a club or a team could. */
export const EVERYWHERE = '*';

export interface ListedSeason extends PlayedSeason {
  readonly showings: readonly Showing[];
  /** The ids of the season, its league, and the teams and clubs that have a result in it. */
  readonly scopes: ReadonlySet<string>;
}

interface PlayerFile {
  readonly appearances: Map<string, Appearance>;
  /** By scope, until one of the player's games changes. */
  readonly careers: Map<string, Career>;
}

const squadKey = (season: string, { team }: Entry): string => `${season}/${team}`;

/** The scopes in which an appearance counts. */
function scopesOf({ game: { board }, side: { entry } }: Appearance): string[] {
  if (!board || !entry) return [EVERYWHERE];
  return [EVERYWHERE, board.league, board.season, entry.club, entry.team, squadKey(board.season, entry)];
}

/**
 * Every result that counts, indexed for looking up. What it answers depends only on the facts that it now holds, never
 * on the order that they came in or on what they replaced.
 */
export class Annals {
  private readonly games = new Map<string, PlayedGame>();
  private readonly seasons = new Map<string, ListedSeason>();
  private readonly files = new Map<string, PlayerFile>();
  /** For each scope, how many games each player has there. */
  private readonly players = new Map<string, Map<string, number>>();
  private readonly ratingLists = new Map<string, RatingList>();
  private readonly claims = new Map<string, string>();

  /** Replaces any game with this id. Null says that it no longer counts. */
  setGame(id: string, played: PlayedGame | null): void {
    const game = played && this.asClaimed(played);
    const old = this.games.get(id);
    if (old) {
      this.games.delete(id);
      this.ratings(old.rules).remove(old);
      this.file(old, -1);
    }
    if (game) {
      this.games.set(id, game);
      this.ratings(game.rules).add(game);
      this.file(game, 1);
    }
  }

  setSeason(season: PlayedSeason): void {
    this.replaceEntered(this.seasons.get(season.id)?.entered ?? [], season.entered);
    const showings = showingsIn(season);
    const entries = [...showings, ...season.honours].flatMap(({ team, club }) => [team, club]);
    const scopes = new Set([EVERYWHERE, season.id, season.league, ...entries]);
    this.seasons.set(season.id, { ...season, showings, scopes });
  }

  /** All that a name has played, and may yet play, is this account's. */
  claim(name: string, account: string): void {
    this.claims.set(name, account);
    for (const { game } of this.appearances(name)) this.setGame(game.id, game);
  }

  /** Whether a player, team, club, season or league has anything here. */
  knows(id: string): boolean {
    return id !== EVERYWHERE && (this.files.has(id) || this.players.has(id) || this.seasonsIn(id).length > 0);
  }

  ratings(rules: string): RatingList {
    return entryIn(this.ratingLists, rules, () => new RatingList());
  }

  seasonsIn(scope: string): ListedSeason[] {
    return [...this.seasons.values()].filter(({ scopes }) => scopes.has(scope));
  }

  playersIn(scope: string): string[] {
    return [...(this.players.get(scope)?.keys() ?? [])];
  }

  /** Everyone who played a board for the team in that season. */
  winnersOf(honour: Honour): string[] {
    return this.playersIn(squadKey(honour.season, honour)).sort();
  }

  /** In order of play. */
  appearances(player: string): Appearance[] {
    const own = [...(this.files.get(player)?.appearances.values() ?? [])];
    return own.sort((one, other) => inOrderOfPlay(one.game, other.game));
  }

  career(player: string, scope: string): Career {
    const work = (): Career => {
      const there = this.appearances(player).filter((appearance) => scopesOf(appearance).includes(scope));
      return careerOf(player, there, scope !== EVERYWHERE);
    };
    const file = this.files.get(player);
    return file ? entryIn(file.careers, scope, work) : work();
  }

  /** Newest first. */
  honoursOf(player: string): Honour[] {
    const seasons = new Set(this.appearances(player).flatMap(({ game }) => game.board?.season ?? []));
    return [...seasons]
      .flatMap((season) => this.seasons.get(season)?.honours ?? [])
      .filter((honour) => this.players.get(squadKey(honour.season, honour))?.has(player))
      .sort((one, other) => other.position - one.position);
  }

  /** A season comes whole at each change, and setting a game that has not changed would rate again from there. */
  private replaceEntered(before: readonly PlayedGame[], after: readonly PlayedGame[]): void {
    const unchanged = new Set(before);
    const kept = new Set(after.map(({ id }) => id));
    for (const { id } of before) if (!kept.has(id)) this.setGame(id, null);
    for (const game of after.filter((entered) => !unchanged.has(entered))) {
      if (JSON.stringify(this.asClaimed(game)) !== JSON.stringify(this.games.get(game.id)))
        this.setGame(game.id, game);
    }
  }

  /** Null if claims have put one person in two of its seats, since nobody is rated against themselves. */
  private asClaimed(game: PlayedGame): PlayedGame | null {
    if (this.claims.size === 0 || !playersIn(game).some((player) => this.claims.has(player))) return game;
    const person = (player: string): string => this.claims.get(player) ?? player;
    const claimed = {
      ...game,
      sides: game.sides.map((side) => ({ ...side, players: side.players.map((id) => person(id)) })),
      feats: game.feats.map((feat) => ({ ...feat, player: person(feat.player) })),
    };
    const people = playersIn(claimed);
    return new Set(people).size === people.length ? claimed : null;
  }

  private file(game: PlayedGame, change: 1 | -1): void {
    for (const side of game.sides) {
      const appearance = { game, side };
      for (const player of side.players) {
        const file = entryIn(this.files, player, () => ({ appearances: new Map(), careers: new Map() }));
        if (change > 0) file.appearances.set(game.id, appearance);
        else file.appearances.delete(game.id);
        file.careers.clear();
        for (const scope of scopesOf(appearance)) {
          const counts = entryIn(this.players, scope, () => new Map());
          const games = (counts.get(player) ?? 0) + change;
          if (games > 0) counts.set(player, games);
          else counts.delete(player);
        }
      }
    }
  }
}
