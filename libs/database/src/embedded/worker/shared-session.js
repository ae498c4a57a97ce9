import { Connection } from './connection.js';
import { KeptStatements } from './kept-statements.js';
import { Listeners } from './listeners.js';
import { endOfMessage, IDLE_TOO_LONG, isOutsideTransaction, query, Reply, SYNC, textOf } from './protocol.js';

/** @import { MessagePort } from 'node:worker_threads' */
/** @import { Batch } from './connection.js' */

/** Lends PGlite's one session to many connections, a whole transaction at a time. */
export class SharedSession {
  /** @type {Set<Connection>} */
  #connections = new Set();
  /** @type {Set<Connection>} In order of arrival. */
  #waiting = new Set();
  /** @type {Connection | undefined} Whose transaction is open. */
  #holder;
  /** @type {NodeJS.Timeout | undefined} */
  #idleTimer;
  #listeners = new Listeners();
  #listenersChanged = false;
  #servedUrgently = false;
  #searchPath = 'public';
  #execute;
  #statements;
  #idleTransactionMs;

  /**
   * @param {(request: Buffer) => Buffer} execute
   * @param {number} idleTransactionMs How long a silent transaction may keep everyone else waiting.
   */
  constructor(execute, idleTransactionMs) {
    this.#execute = execute;
    this.#statements = new KeptStatements(execute);
    this.#idleTransactionMs = idleTransactionMs;
  }

  /** @param {MessagePort} port */
  accept(port) {
    const connection = new Connection(port, () => {
      this.#waiting.add(connection);
      this.#serve();
    });
    this.#connections.add(connection);
    port.on('close', () => {
      this.#drop(connection);
      this.#serve();
    });
  }

  close() {
    for (const connection of this.#connections) this.#drop(connection);
  }

  #serve() {
    for (;;) {
      const connection = this.#holder ?? this.#nextInLine();
      const batch = connection?.batches.shift();
      if (!connection || !batch) return;
      this.#waiting.delete(connection);
      if (connection.batches.length > 0) this.#waiting.add(connection);
      if (!this.#holder) this.#prepareFor(connection);
      this.#servedUrgently = connection.urgent;
      this.#run(connection, batch);
    }
  }

  /** First come, first served, but an urgent connection may have every other turn. */
  #nextInLine() {
    const first = this.#waiting.values().next().value;
    if (!first || this.#servedUrgently) return first;
    return [...this.#connections].find((connection) => connection.urgent && connection.hasBatch()) ?? first;
  }

  /** @param {Connection} connection */
  #prepareFor({ searchPath }) {
    if (searchPath !== this.#searchPath) this.#execute(query(`SET search_path = ${searchPath}`));
    if (this.#listenersChanged) this.#execute(query(this.#listeners.renewal()));
    this.#searchPath = searchPath;
    this.#listenersChanged = false;
  }

  /**
   * @param {Connection} connection
   * @param {Batch} batch
   */
  #run(connection, batch) {
    const output = this.#statements.run(batch.bytes, this.#searchPath);
    const answer = [];
    let ready;
    let keptFrom = 0;
    for (let start = 0, end; start < output.length; start = end) {
      end = endOfMessage(output, start);
      const type = output[start];
      if (type === Reply.complete && textOf(output.subarray(start, end)).endsWith('LISTEN')) {
        this.#listeners.note(connection, batch.bytes.toString('utf8', 5));
        this.#listenersChanged = true;
      } else if (type === Reply.ready || type === Reply.notification) {
        answer.push(output.subarray(keptFrom, start));
        keptFrom = end;
        if (type === Reply.ready) ready = output.subarray(start, end);
        else this.#listeners.deliver(output.subarray(start, end));
      }
    }
    answer.push(output.subarray(keptFrom));

    // After an error PGlite says that it is ready too early, and then again. The driver must hear it once.
    if (batch.endsInFlush) ready = undefined;
    connection.send(ready ? [...answer, ready] : answer);
    if (ready && isOutsideTransaction(ready)) this.#release();
    else this.#hold(connection);
  }

  /** @param {Connection} connection */
  #hold(connection) {
    this.#holder = connection;
    this.#idleTimer ??= setTimeout(() => {
      connection.send([IDLE_TOO_LONG]);
      this.#drop(connection);
      this.#serve();
    }, this.#idleTransactionMs);
    this.#idleTimer.refresh();
  }

  #release() {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = undefined;
    this.#holder = undefined;
  }

  /** @param {Connection} connection */
  #drop(connection) {
    connection.close();
    this.#connections.delete(connection);
    this.#waiting.delete(connection);
    this.#listeners.forget(connection);
    if (this.#holder !== connection) return;
    // The first undoes a half-sent statement, which Sync would commit. If that statement had
    // failed, PostgreSQL hears nothing until the Sync, and needs the second.
    this.#execute(Buffer.concat([query('ROLLBACK'), SYNC, query('ROLLBACK')]));
    this.#release();
  }
}
