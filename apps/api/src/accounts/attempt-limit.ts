import type { Database } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';

/** Allows each key so many attempts in a window that opens with its first. All instances count together. */
export class AttemptLimit {
  private sweptAt = 0;

  constructor(
    private readonly database: Database,
    private readonly name: string,
    private readonly most: number,
    private readonly windowMs: number,
  ) {}

  /** Counts an attempt, and says whether it may go ahead. */
  async allows(key: string): Promise<boolean> {
    const now = Date.now();
    const rows = await this.database.prisma.$queryRaw<{ count: number }[]>`
      INSERT INTO "Attempt" AS a ("id", "count", "until") VALUES (${this.idOf(key)}, 1, ${now + this.windowMs})
      ON CONFLICT ("id") DO UPDATE SET
        "count" = CASE WHEN a."until" <= ${now} THEN 1 ELSE a."count" + 1 END,
        "until" = CASE WHEN a."until" <= ${now} THEN excluded."until" ELSE a."until" END
      RETURNING "count"`;
    await this.sweep(now);
    return at(rows, 0).count <= this.most;
  }

  async forget(key: string): Promise<void> {
    await this.database.prisma.attempt.deleteMany({ where: { id: this.idOf(key) } });
  }

  /** A key may hold someone's address, and be of any length. */
  private idOf(key: string): string {
    return sha256(`${this.name} ${key}`);
  }

  private async sweep(now: number): Promise<void> {
    if (now - this.sweptAt < this.windowMs) return;
    this.sweptAt = now;
    await this.database.prisma.attempt.deleteMany({ where: { until: { lte: now } } });
  }
}
