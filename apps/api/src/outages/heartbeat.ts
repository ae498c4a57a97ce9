import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database } from '@spellkeeper/database';
import type { Outage } from '@spellkeeper/game';
import { Ledger } from '@spellkeeper/ledger';
import { SYSTEM } from '../policy/actor';
import { report } from '../server/log';
import { Settings } from '../server/settings';
import { OUTAGES, outageStream } from './outage-stream';
import { RecordOutage } from './record-outage';

const BEAT_MS = 1_000;
const GAP_MS = 2_500;
const id = 'servers';

/** Notices when no site has been running, whether it was stopped, asleep or unable to store a move. A worker only listens. */
@Injectable()
export class Heartbeat implements OnApplicationBootstrap, OnApplicationShutdown {
  private known: readonly Outage[] = [];
  private lastBeat = 0;
  /** The latest that our own clock has shown. Before the first beat, that could be anything. */
  private latest = Infinity;
  private siteSeenAt = 0;
  private beating: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly commands: CommandBus,
    private readonly settings: Settings,
  ) {}

  /** Every outage so far. Just after one, this waits until it is on record, so that no clock is judged without it. */
  async outages(): Promise<readonly Outage[]> {
    // A simulation does the jobs of real games too. It beats once, to put the time since the last server on record.
    if (this.settings.mode === 'simulate' && this.lastBeat === 0) await this.beat();
    const asked = Date.now();
    for (let now = asked; this.settings.mode === 'serve' && !this.hasBeaten(asked, now); now = Date.now())
      await this.beat();
    return this.known;
  }

  /** In a worker, waits until a site is up and has been since a moment: a deadline that passed while nobody could play must not be judged. */
  async siteIsUp(since: number, signal: AbortSignal): Promise<void> {
    while (this.settings.role === 'worker' && this.siteSeenAt < Math.max(since, Date.now() - GAP_MS))
      await sleep(BEAT_MS / 4, null, { signal });
  }

  onApplicationBootstrap(): void {
    if (this.settings.mode !== 'serve') return;
    this.timer = setInterval(() => void this.beat().catch(report), BEAT_MS).unref();
  }

  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    await this.beating?.catch(report);
  }

  /** Measured from the asking, or beats that are slow to write would keep the asker waiting for ever. */
  private hasBeaten(asked: number, now: number): boolean {
    return Math.min(asked, now) - this.lastBeat <= GAP_MS && this.lastBeat - now <= GAP_MS;
  }

  private beat(): Promise<void> {
    return (this.beating ??= this.readAndWrite().finally(() => (this.beating = null)));
  }

  private async readAndWrite(): Promise<void> {
    const last = await this.database.prisma.heartbeat.findUnique({ where: { id } });
    const now = Date.now();
    const seenAt = last?.at.getTime();
    if (this.settings.role !== 'worker') await this.write(seenAt ?? now, now);
    this.known = (await this.ledger.read(outageStream, OUTAGES)).state;
    this.siteSeenAt = seenAt ?? 0;
    this.lastBeat = now;
  }

  /** An outage is on record before the beat that ends it. */
  private async write(from: number, to: number): Promise<void> {
    this.latest = Math.max(this.latest, to);
    // A beat from the future may also be that of a site whose clock is fast, and the two must not undo each other's.
    const setBack = Math.min(from, this.latest) - to > GAP_MS;
    // On a full disk a beat can still be written when a move cannot. Recording the outage finds out when one can.
    if (setBack || to - from > GAP_MS || (this.ledger.failing && from < to)) {
      const sending = { actor: SYSTEM, commandId: `outage-${from}-${to}` };
      await this.commands.execute(new RecordOutage(sending, OUTAGES, { type: 'RecordOutage', from, to }));
    }
    // Another site's beat may be later than one of ours that was slow to arrive.
    await this.database.prisma
      .$executeRaw`INSERT INTO "Heartbeat" AS h ("id", "at") VALUES (${id}, ${new Date(to)})
      ON CONFLICT ("id") DO UPDATE SET "at" = CASE WHEN ${setBack} THEN excluded."at" ELSE greatest(h."at", excluded."at") END`;
    this.latest = to;
  }
}
