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

/** Notices when no server has been running, whether it was stopped, asleep or cut off from its database. */
@Injectable()
export class Heartbeat implements OnApplicationBootstrap, OnApplicationShutdown {
  private known: readonly Outage[] = [];
  private lastBeat = 0;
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
    const asked = Date.now();
    // Measured from the asking, or beats that are slow to write would keep this waiting for ever.
    while (this.settings.mode === 'serve' && asked - this.lastBeat > GAP_MS) await this.beat();
    return this.known;
  }

  onApplicationBootstrap(): void {
    if (this.settings.mode !== 'serve') return;
    this.timer = setInterval(() => void this.beat().catch(report), BEAT_MS).unref();
  }

  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    await this.beating?.catch(report);
  }

  private beat(): Promise<void> {
    return (this.beating ??= this.recordBeat().finally(() => (this.beating = null)));
  }

  private async recordBeat(): Promise<void> {
    const { heartbeat } = this.database.prisma;
    const last = await heartbeat.findUnique({ where: { id } });
    const at = new Date();
    const [from, to] = [(last?.at ?? at).getTime(), at.getTime()];
    if (to - from > GAP_MS) {
      const sending = { actor: SYSTEM, commandId: `outage-${from}-${to}` };
      await this.commands.execute(new RecordOutage(sending, OUTAGES, { type: 'RecordOutage', from, to }));
    }
    await heartbeat.upsert({ where: { id }, create: { id, at }, update: { at } });
    this.known = (await this.ledger.read(outageStream, OUTAGES)).state;
    this.lastBeat = to;
  }
}
