import { randomInt } from 'node:crypto';
import type { Database } from '@spellkeeper/database';
import type { Queue } from 'bullmq';

const id = 'queue/filling';

/**
 * Finds out when the queue has lost its jobs. The database names the present filling, and the queue holds a job of
 * that name which nobody ever takes. If it has gone, so have the others.
 */
export class Fillings {
  constructor(
    private readonly database: Database,
    private readonly markers: Queue,
  ) {}

  async recorded(): Promise<number> {
    const row = await this.database.prisma.checkpoint.findUnique({ where: { id } });
    return Number(row?.position ?? 0);
  }

  /** The filling that the queue holds, which is a new one if it has lost the last. */
  async ensure(): Promise<number> {
    const filling = await this.recorded();
    return (await this.markers.getJob(`filling-${filling}`)) ? filling : this.replace(filling);
  }

  /** Of several instances that do this at once, one wins, and all go on with its filling. */
  async replace(lost: number): Promise<number> {
    const { checkpoint } = this.database.prisma;
    const filling = lost + randomInt(1, 2 ** 32);
    await this.markers.add('filling', null, { jobId: `filling-${filling}` });
    await checkpoint.createMany({ data: { id, position: 0 }, skipDuplicates: true });
    await checkpoint.updateMany({ where: { id, position: lost }, data: { position: filling } });
    await checkpoint.deleteMany({ where: { id: { startsWith: `process/${lost}/` } } });
    const present = await this.recorded();
    await this.markers.remove(`filling-${present === filling ? lost : filling}`);
    return present;
  }
}
