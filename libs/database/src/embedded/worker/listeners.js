import { textOf } from './protocol.js';

/** @import { Connection } from './connection.js' */

const COMMENT = /--.*/g;
const STATEMENT = /\b(?<stop>UN)?LISTEN\s+(?:"(?<quoted>[^"]+)"|(?<plain>[\w$]+)|\*)/gi;
const PROCESS_ID_BYTES = 4;

/** Who listens to which channel. The shared session listens for everyone, and cannot tell them apart. */
export class Listeners {
  /** @type {Map<Connection, Set<string>>} */
  #channels = new Map();

  /**
   * Notes the LISTEN and UNLISTEN statements in SQL that PostgreSQL has carried out.
   * @param {Connection} connection
   * @param {string} sql
   */
  note(connection, sql) {
    const channels = this.#channels.get(connection) ?? new Set();
    this.#channels.set(connection, channels);
    for (const { groups = {} } of sql.replace(COMMENT, '').matchAll(STATEMENT)) {
      const channel = groups.quoted ?? groups.plain?.toLowerCase();
      if (channel === undefined) channels.clear();
      else if (groups.stop) channels.delete(channel);
      else channels.add(channel);
    }
  }

  /** @param {Connection} connection */
  forget(connection) {
    this.#channels.delete(connection);
  }

  /** @param {Buffer} notification */
  deliver(notification) {
    const channel = textOf(notification, PROCESS_ID_BYTES);
    for (const [connection, channels] of this.#channels) {
      if (channels.has(channel)) connection.send([notification]);
    }
  }

  /** SQL that listens again to every channel in use, as one client's UNLISTEN deafens the whole session. */
  renewal() {
    const channels = [...this.#channels.values()].flatMap((names) => [...names]);
    return channels.map((channel) => `LISTEN "${channel}";`).join('');
  }
}
