import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const SIZE = '600m';

/** A file system of our own in memory, which can really be filled. Mounting it takes root on Linux. */
export class SmallDisk {
  private readonly ballast: string;

  constructor(readonly folder: string) {
    mkdirSync(folder);
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', folder]);
    this.ballast = join(folder, 'ballast');
  }

  fill(): void {
    const piece = Buffer.alloc(16 * 2 ** 20);
    try {
      for (;;) appendFileSync(this.ballast, piece);
    } catch (error) {
      if (Object(error).code !== 'ENOSPC') throw error;
    }
  }

  free(): void {
    rmSync(this.ballast);
  }

  unmount(): void {
    execFileSync('umount', ['--lazy', this.folder]);
  }
}
