import { receiveMessageOnPort } from 'node:worker_threads';
import { endOfMessage, Request, sendBytes, URGENT, WELCOME } from './protocol.js';

/** @import { MessagePort } from 'node:worker_threads' */

/**
 * Messages that a client sends before it waits for an answer. If they end in a Flush, the client
 * has more to say about the same statement.
 * @typedef {{ bytes: Buffer, endsInFlush: boolean }} Batch
 */

/** One `pg` client, as the database's thread sees it. */
export class Connection {
  /** @type {Batch[]} */
  batches = [];
  /** The one setting that a client may choose on connecting. BullMQ does. */
  searchPath = 'public';
  urgent = false;
  /** @type {Buffer} */
  #unread = Buffer.alloc(0);
  #port;

  /**
   * @param {MessagePort} port
   * @param {() => void} onBatch
   */
  constructor(port, onBatch) {
    this.#port = port;
    port.once('message', (/** @type {ArrayBuffer} */ startup) => {
      const parameters = Buffer.from(startup).toString();
      this.searchPath = /search_path=([^\0 ]+)/.exec(parameters)?.[1] ?? this.searchPath;
      this.urgent = parameters.includes(`application_name\0${URGENT}\0`);
      port.on('message', (/** @type {ArrayBuffer} */ bytes) => {
        this.#receive(Buffer.from(bytes));
        if (this.batches.length > 0) onBatch();
      });
      this.send(WELCOME);
    });
  }

  /** Looks at the port as well, since no message is delivered while the thread is serving a queue. */
  hasBatch() {
    for (let received; (received = receiveMessageOnPort(this.#port));)
      this.#receive(Buffer.from(received.message));
    return this.batches.length > 0;
  }

  /** @param {readonly Buffer[]} messages */
  send(messages) {
    sendBytes(this.#port, messages);
  }

  close() {
    this.batches = [];
    this.#port.removeAllListeners('message');
    this.#port.close();
  }

  /** @param {Buffer} received */
  #receive(received) {
    const bytes = this.#unread.length > 0 ? Buffer.concat([this.#unread, received]) : received;
    let batchStart = 0;
    for (let start = 0, end; (end = endOfMessage(bytes, start)) <= bytes.length; start = end) {
      const type = bytes[start];
      if (type === Request.query || type === Request.sync || type === Request.flush) {
        this.batches.push({ bytes: bytes.subarray(batchStart, end), endsInFlush: type === Request.flush });
        batchStart = end;
      }
    }
    this.#unread = bytes.subarray(batchStart);
  }
}
