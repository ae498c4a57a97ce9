import { Annals } from './annals';
import type { PlayedGame, PlayedSeason } from './played';

interface Edition {
  readonly annals: Annals;
  /** The private circles whose results it holds. */
  readonly admitted: readonly string[];
}

const MOST_PRIVATE_EDITIONS = 16;

/**
 * The same results, as different people may read them. A circle is a league, or a club with the friendlies played in its
 * name. What a private one has played bears on nothing that an outsider reads, not even a rating.
 */
export class AnnalsByReader {
  private readonly games = new Map<string, { readonly game: PlayedGame; readonly circle: string | null }>();
  private readonly seasons = new Map<string, PlayedSeason>();
  private readonly claims = new Map<string, string>();
  private readonly withResults = new Set<string>();
  private closed: ReadonlySet<string> = new Set();
  private open: Edition = { annals: new Annals(), admitted: [] };
  /** The one read longest ago is first. */
  private readonly editions = new Map<string, Edition>();

  setGame(id: string, game: PlayedGame | null, circle: string | null): void {
    if (game) this.games.set(id, { game, circle });
    else this.games.delete(id);
    for (const annals of this.holding(circle)) annals.setGame(id, game);
  }

  setSeason(season: PlayedSeason): void {
    this.seasons.set(season.id, season);
    for (const annals of this.holding(season.league)) annals.setSeason(season);
  }

  claim(name: string, account: string): void {
    this.claims.set(name, account);
    for (const annals of this.holding(null)) annals.claim(name, account);
  }

  /** Says which circles are private from now on, and whether that changes what anyone reads. */
  close(circles: ReadonlySet<string>): boolean {
    const before = this.closed;
    this.closed = circles;
    const changed = [...before, ...circles].some(
      (circle) => before.has(circle) !== circles.has(circle) && this.withResults.has(circle),
    );
    if (changed) {
      this.editions.clear();
      this.open = this.compile([]);
    }
    return changed;
  }

  /** For a member of these circles. A season stands for its league. */
  readBy(circles: readonly string[]): Annals {
    const admitted = [...new Set(circles.map((id) => this.seasons.get(id)?.league ?? id))]
      .filter((circle) => this.closed.has(circle) && this.withResults.has(circle))
      .sort();
    if (admitted.length === 0) return this.open.annals;
    const key = admitted.join();
    const edition = this.editions.get(key) ?? this.compile(admitted);
    this.editions.delete(key);
    this.editions.set(key, edition);
    for (const stale of [...this.editions.keys()].slice(0, -MOST_PRIVATE_EDITIONS))
      this.editions.delete(stale);
    return edition.annals;
  }

  private holding(circle: string | null): Annals[] {
    if (circle !== null) this.withResults.add(circle);
    return [this.open, ...this.editions.values()]
      .filter(({ admitted }) => this.admits(admitted, circle))
      .map(({ annals }) => annals);
  }

  private admits(admitted: readonly string[], circle: string | null): boolean {
    return circle === null || !this.closed.has(circle) || admitted.includes(circle);
  }

  private compile(admitted: readonly string[]): Edition {
    const annals = new Annals();
    for (const [name, account] of this.claims) annals.claim(name, account);
    for (const [id, { game, circle }] of this.games)
      if (this.admits(admitted, circle)) annals.setGame(id, game);
    for (const season of this.seasons.values())
      if (this.admits(admitted, season.league)) annals.setSeason(season);
    return { annals, admitted };
  }
}
