import { renameSync, writeFileSync } from 'node:fs';

/** The longest gap that the server does not take for an outage. */
const UNNOTICED_MS = 2_500;

/** The server's clock, which preload.js reads from a file, and the harness's own account of how long anyone could play. */
export class Clock {
  private offset = 0;
  private downMs = 0;
  private downSince: number | null = null;

  constructor(readonly file: string) {
    this.move(0);
  }

  /** What the server takes the time to be. */
  now(): number {
    return Date.now() + this.offset;
  }

  move(ms: number): void {
    this.offset += ms;
    writeFileSync(`${this.file}.next`, String(this.offset));
    renameSync(`${this.file}.next`, this.file);
  }

  /** A stopwatch that stands still during outages. No player may be charged more than it shows. */
  playableMs(): number {
    return Math.min(performance.now(), (this.downSince ?? Infinity) + UNNOTICED_MS) - this.downMs;
  }

  outageBegan(): void {
    this.downSince ??= performance.now();
  }

  outageEnded(): void {
    this.downMs = performance.now() - this.playableMs();
    this.downSince = null;
  }
}
