import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import DataLoader from 'dataloader';
import { Accounts } from '../accounts/accounts';
import { Games } from '../games/games';
import { JobQueue } from '../jobs/job-queue';
import { Mailer } from '../mail/mailer';
import { isBot } from '../policy/actor';
import { Settings } from '../server/settings';
import { Choices } from './choices';
import { Facts } from './facts';
import { Inbox } from './inbox';
import { CHECK_HOLD_UPS, heldUpNotice, holdUpsIn } from './kinds/held-up';
import { turnNotice, type AwaitedTurn } from './kinds/turn';
import { GIVE_NOTICES, type Cause } from './notice-kind';
import { NOTICE_KINDS, noticeKind } from './notice-kinds';
import { GATHER_MS, Postbag } from './postbag';
import { CHECK_SLOW_TURN, UNTIMED_PATIENCE_MS } from './slow-turns';

/** Between two e-mails to one person on one topic, as when a slow game is played at one sitting. */
const TOPIC_GAP_MS = 15 * 60_000;
/** Room for an announcement to the largest season. */
const LONGEST_STORE_MS = 60_000;

interface Fresh {
  readonly player: string;
  readonly topic: string;
  readonly about: object;
  readonly byMail: boolean;
}

interface Addressed {
  readonly cause: Cause;
  readonly fresh: readonly Fresh[];
}

/** Turns what has happened into each person's notices. */
@Injectable()
export class NoticeJobs implements OnModuleInit {
  /** The causes of one tick share a transaction. */
  private readonly stores = new DataLoader<Addressed, void>(
    async (addressed) => {
      this.inbox.ring(await this.store(addressed));
      return addressed.map(() => undefined);
    },
    { cache: false },
  );

  constructor(
    private readonly jobs: JobQueue,
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly games: Games,
    private readonly facts: Facts,
    private readonly accounts: Accounts,
    private readonly choices: Choices,
    private readonly inbox: Inbox,
    private readonly mailer: Mailer,
    private readonly postbag: Postbag,
  ) {}

  onModuleInit(): void {
    if (this.settings.mode === 'serve')
      this.jobs.follow({ name: 'notices', reactions: NOTICE_KINDS.flatMap(({ reactions }) => reactions) });
    this.jobs.handle(GIVE_NOTICES, (cause) => this.give(cause));
    this.jobs.handle(CHECK_SLOW_TURN, (game) => this.checkTurn(game));
    this.jobs.handle(CHECK_HOLD_UPS, (season) => this.checkHoldUps(season));
  }

  private async checkHoldUps(season: string): Promise<void> {
    const { name: kind } = heldUpNotice;
    for (const about of holdUpsIn(season, await this.facts.realSeason(season))) {
      const id = [kind, season, about.division, about.waitsFor].join('/');
      await this.give({ id, kind, about, at: Date.now(), sender: null });
    }
  }

  private async checkTurn(game: string): Promise<void> {
    const { turn, clock } = (await this.games.fold(game))?.summary ?? {};
    if (!turn) return;
    const due = turn.since + (clock ? 0 : UNTIMED_PATIENCE_MS);
    if (due > Date.now()) return this.jobs.setAlarm(CHECK_SLOW_TURN, game, due);
    const about: AwaitedTurn = { game, turn: turn.name, deadline: turn.deadline };
    const { name: kind } = turnNotice;
    await this.give({ id: [kind, game, turn.name].join('/'), kind, about, at: turn.since, sender: null });
  }

  private async give(cause: Cause): Promise<void> {
    const fresh = await this.address(cause);
    await this.stores.load({ cause, fresh });
    if (fresh.some(({ byMail }) => byMail)) this.postbag.wake();
  }

  private async address({ kind: name, about, sender }: Cause): Promise<Fresh[]> {
    const kind = noticeKind(name);
    const audience = (await kind.audience(about, this.facts)).filter(({ player }) => !isBot(player));
    const fresh = new Map<string, Fresh>();
    await Promise.all(
      audience.map(async (addressee) => {
        const reader = await this.accounts.actorOf(addressee.player);
        if (!reader || reader.id === sender) return;
        const delivery = await this.choices.of(reader.id, name);
        if (delivery === 'off') return;
        fresh.set(reader.id, {
          player: reader.id,
          topic: `${name}/${kind.topic(addressee.about)}`,
          about: Object(addressee.about),
          // Decided now, so that a mail server named later is not handed the backlog.
          byMail: this.mailer.isOn && delivery === 'site-and-email' && reader.roles.includes('member'),
        });
      }),
    );
    return [...fresh.values()];
  }

  /** A cause and its notices commit together, so a job that runs again adds nothing. Says whose lists have changed. */
  private store(addressed: readonly Addressed[]): Promise<string[]> {
    return this.database.prisma.$transaction(
      async ({ notice, noticeCause }) => {
        const data = addressed.map(({ cause: { id } }) => ({ id }));
        const added = await noticeCause.createManyAndReturn({ data, skipDuplicates: true });
        const fresh = latestOf(addressed.filter(({ cause }) => added.some(({ id }) => id === cause.id)));
        if (fresh.length === 0) return [];
        const topics = { topic: { in: [...new Set(fresh.map(({ topic }) => topic))] } };
        const earlier = await notice.findMany({ where: topics, omit: { about: true } });
        const before = new Map(earlier.map((row) => [`${row.topic} ${row.player}`, row]));
        const rows = fresh.map(({ byMail, ...row }) => {
          const replaced = before.get(`${row.topic} ${row.player}`);
          const mailedAt = replaced?.mailedAt ?? null;
          const mailAt = new Date(Math.max(Date.now() + GATHER_MS, Number(mailedAt) + TOPIC_GAP_MS));
          return {
            replaced,
            data: { ...row, mailedAt, mailAt: byMail ? mailAt : null },
          };
        });
        await notice.deleteMany({
          where: { id: { in: rows.flatMap(({ replaced }) => replaced?.id ?? []) } },
        });
        await notice.createMany({ data: rows.map(({ data }) => data) });
        return fresh.map(({ player }) => player);
      },
      { timeout: LONGEST_STORE_MS },
    );
  }
}

/** One notice for each person and topic, since a later one takes an earlier one's place. */
function latestOf(addressed: readonly Addressed[]): (Fresh & { kind: string; at: Date })[] {
  const notices = addressed
    .toSorted((one, next) => one.cause.at - next.cause.at)
    .flatMap(({ cause: { kind, at }, fresh }) => fresh.map((row) => ({ ...row, kind, at: new Date(at) })));
  return [...new Map(notices.map((notice) => [`${notice.topic} ${notice.player}`, notice])).values()];
}
