import type { Database } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import { addAttempts, attemptsId } from '../limits/attempts';

/** Allows each key so many attempts in a window that opens with its first. All instances count together, exactly. */
export class AttemptLimit {
  constructor(
    private readonly database: Database,
    private readonly name: string,
    private readonly most: number,
    private readonly windowMs: number,
  ) {}

  /** Counts an attempt, and says whether it may go ahead. */
  async allows(key: string): Promise<boolean> {
    const now = Date.now();
    const attempt = { id: attemptsId(this.name, key), count: 1, until: now + this.windowMs };
    return at(await addAttempts(this.database, [attempt], now), 0).count <= this.most;
  }

  async forget(key: string): Promise<void> {
    await this.database.prisma.attempt.deleteMany({ where: { id: attemptsId(this.name, key) } });
  }
}
