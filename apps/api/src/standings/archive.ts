import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Annals, AnnalsByReader, entryIn } from '@spellkeeper/competition/standings';
import { Database } from '@spellkeeper/database';
import { Ledger, Projections, Turnstile } from '@spellkeeper/ledger';
import DataLoader from 'dataloader';
import { claimsProjection } from '../claims/claims.projection';
import { clubsProjection } from '../clubs/clubs.projection';
import { gamesProjection } from '../games/games.projection';
import { leaguesProjection } from '../leagues/records/leagues.projection';
import type { Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { changedGames } from './changed-games';
import { ChangedSeasons } from './changed-seasons';
import { Entries } from './entries';

// Positions read at a time, which is a few hundred games. On the embedded database, everything else waits for it.
const STRIDE = 100_000;
const NO_END = 2 ** 31 - 1;

/**
 * Keeps the results in memory, since a rating depends on every game before it. They are read from the read models when
 * someone first asks, and after that only the rows that have changed. Each sample league is kept apart.
 */
@Injectable()
export class Archive implements OnModuleDestroy {
  private readonly real = new AnnalsByReader();
  private readonly samples = new Map<string, Annals>();
  private readonly entries: Entries;
  private readonly changedSeasons: ChangedSeasons;
  private readonly turnstile = new Turnstile();
  private closed: readonly string[] = [];
  private reached = 0;
  private latestChange = 0;
  private closing = false;

  /** All who ask in one tick share one look at the database. */
  private readonly looks = new DataLoader<string, void>(
    async (askers) => {
      await this.turnstile.pass('archive', () => this.catchUp());
      return askers.map(() => undefined);
    },
    { cache: false },
  );

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly projections: Projections,
    private readonly privacy: Privacy,
  ) {
    this.entries = new Entries(database.prisma);
    this.changedSeasons = new ChangedSeasons(database.prisma, this.entries);
  }

  async onModuleDestroy(): Promise<void> {
    this.closing = true;
    await this.turnstile.pass('archive', async () => undefined);
  }

  async edition(): Promise<number> {
    await this.looks.load('edition');
    return this.latestChange;
  }

  /** The annals in which a player, team, club, season or league has its results, as the actor may read them. */
  async annalsFor(id: string, actor: Actor | null): Promise<Annals> {
    await this.looks.load(id);
    const [league, sample] = [...this.samples].find(([, annals]) => annals.knows(id)) ?? [];
    if (league && sample) return (await this.privacy.sees(actor, 'league', league)) ? sample : new Annals();
    // Whoever has been let as far as a league's or a club's own standings reads its results there.
    return this.real.readBy([id, ...(await this.circlesOf(actor))]);
  }

  /** The clubs and leagues that are not public, but for the actor's own. */
  async unlistedFor(actor: Actor | null): Promise<Set<string>> {
    const own = await this.circlesOf(actor);
    return new Set(this.closed.filter((circle) => !own.includes(circle)));
  }

  private async circlesOf(actor: Actor | null): Promise<readonly string[]> {
    return this.closed.length > 0 ? this.privacy.circlesOf(actor) : [];
  }

  private async catchUp(): Promise<void> {
    const head = await this.ledger.head();
    if (head === this.reached) return;
    await this.projections.caughtUp(gamesProjection, leaguesProjection, clubsProjection, claimsProjection);
    await this.readPeople(head);
    while (this.reached < head && !this.closing) {
      const until = Math.min(head, this.reached + STRIDE);
      // The last stretch has no end, so as not to miss a row that has changed again since `head`.
      const stretch = { gt: this.reached, lte: until < head ? until : NO_END };
      const games = await changedGames(this.database, this.entries, stretch);
      const seasons = await this.changedSeasons.in(stretch);
      for (const { id, sample, circle, fact } of games) this.annalsOf(sample).setGame(id, fact, circle);
      for (const { sample, fact } of seasons) this.annalsOf(sample).setSeason(fact);
      for (const { position } of [...games, ...seasons])
        this.latestChange = Math.max(this.latestChange, position);
      this.reached = until;
    }
  }

  /** Who may read what, and who is who. */
  private async readPeople(head: number): Promise<void> {
    const { prisma } = this.database;
    const [closed, claims] = await Promise.all([
      prisma.$queryRaw<{ id: string }[]>`
        SELECT "id" FROM "League" WHERE "visibility" <> 'public'
        UNION ALL SELECT "id" FROM "Club" WHERE "visibility" <> 'public'`,
      prisma.namedPlayer.findMany({ where: { claimed: { gt: this.reached } } }),
    ]);
    this.closed = closed.map(({ id }) => id);
    for (const { id, account } of claims) if (account) this.real.claim(id, account);
    if (this.real.close(new Set(this.closed)) || claims.length > 0)
      this.latestChange = Math.max(this.latestChange, head);
  }

  private annalsOf(sample: string | null): Pick<AnnalsByReader, 'setGame' | 'setSeason'> {
    return sample === null ? this.real : entryIn(this.samples, sample, () => new Annals());
  }
}
