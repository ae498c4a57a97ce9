import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';
import { sendBytes } from './worker/protocol.js';

/** As much of a TCP socket as the `pg` driver uses, over a port to the database's thread. */
export class ThreadSocket extends Duplex {
  constructor(private readonly port: MessagePort) {
    super();
  }

  connect(): void {
    this.port.on('message', (bytes: ArrayBuffer) => this.push(Buffer.from(bytes)));
    this.port.on('close', () => this.destroy());
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}

  setKeepAlive(): void {}

  ref(): void {
    this.port.ref();
  }

  unref(): void {
    this.port.unref();
  }

  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const chunks = writes.map(({ chunk }) => chunk);
    sendBytes(this.port, chunks);
    done();
  }

  override _final(done: () => void): void {
    this.port.close();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port.close();
    done(error);
  }
}
