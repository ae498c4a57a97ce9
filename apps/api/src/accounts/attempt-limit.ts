import { LRUCache } from 'lru-cache';

/** Allows each key so many attempts in a window that opens with its first. Each instance counts for itself. */
export class AttemptLimit {
  private readonly attempts: LRUCache<string, number>;

  constructor(
    private readonly most: number,
    windowMs: number,
  ) {
    this.attempts = new LRUCache({ max: 20_000, ttl: windowMs, noUpdateTTL: true });
  }

  /** Counts an attempt, and says whether it may go ahead. */
  allows(key: string): boolean {
    const count = (this.attempts.get(key) ?? 0) + 1;
    this.attempts.set(key, count);
    return count <= this.most;
  }

  forget(key: string): void {
    this.attempts.delete(key);
  }
}
