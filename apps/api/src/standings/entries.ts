import type { BySide } from '@spellkeeper/competition';
import type { Entry } from '@spellkeeper/competition/standings';
import type { PrismaClient } from '@spellkeeper/database';

/** Knows each team's club. A team never changes club, so each is read once. */
export class Entries {
  private readonly known = new Map<string, Entry>();

  constructor(private readonly prisma: PrismaClient) {}

  /** Call this before asking about these teams. */
  async meet(teams: readonly string[]): Promise<void> {
    const strangers = [...new Set(teams)].filter((team) => !this.known.has(team));
    if (strangers.length === 0) return;
    const rows = await this.prisma.team.findMany({
      where: { id: { in: strangers } },
      select: { id: true, club: true },
    });
    for (const { id, club } of rows) this.known.set(id, { team: id, club });
  }

  of(team: string): Entry {
    const entry = this.known.get(team);
    if (!entry) throw new Error(`The team ${team} has results, but no row.`);
    return entry;
  }

  in({ home, away }: BySide<string>): BySide<Entry> {
    return { home: this.of(home), away: this.of(away) };
  }
}
