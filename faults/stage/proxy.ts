import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Transform } from 'node:stream';

/** A TCP proxy on the loopback, as bad as it is told to be. */
export class Proxy {
  /** The port behind it. With none, every connection is dropped. */
  target: number | null = null;
  /** How long each piece of a request is held up. */
  delayMs: () => number = () => 0;
  /** Requests go through, and their answers vanish. Only `cut` ends that, since the connections are spoilt. */
  losingAnswers = false;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (socket) => this.accept(socket));

  static async open(): Promise<Proxy> {
    const proxy = new Proxy();
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  cut(): void {
    for (const socket of this.sockets) socket.destroy();
    this.losingAnswers = false;
  }

  close(): void {
    this.server.close();
    this.cut();
  }

  private accept(near: Socket): void {
    if (this.target === null) return void near.destroy();
    const far = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    this.tie(near, far);
    this.tie(far, near);
    const delay = new Transform({
      transform: (bytes: Buffer, _, done) => {
        const ms = this.delayMs();
        if (ms === 0) done(null, bytes);
        else setTimeout(done, ms, null, bytes);
      },
    });
    near.pipe(delay).pipe(far);
    far.on('data', (bytes) => this.losingAnswers || near.write(bytes));
  }

  private tie(socket: Socket, other: Socket): void {
    this.sockets.add(socket);
    socket.on('error', () => other.destroy());
    socket.on('close', () => {
      this.sockets.delete(socket);
      other.destroySoon();
    });
  }
}
