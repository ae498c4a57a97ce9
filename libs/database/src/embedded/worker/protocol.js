// The little of PostgreSQL's wire protocol that sharing a session needs. After start-up, a message is
// a type byte, a 32-bit length that counts itself, and a body.
// https://www.postgresql.org/docs/current/protocol-message-formats.html

/** @import { MessagePort } from 'node:worker_threads' */

const HEADER_BYTES = 5;

/** The `application_name` of a client that is served before the others. */
export const URGENT = 'spellkeeper-urgent';

/** @param {string} letter */
const byte = (letter) => letter.charCodeAt(0);

export const Request = {
  parse: byte('P'),
  bind: byte('B'),
  query: byte('Q'),
  sync: byte('S'),
  flush: byte('H'),
};
export const Reply = { notification: byte('A'), complete: byte('C'), error: byte('E'), ready: byte('Z') };
const IDLE = byte('I');

/**
 * @param {string} type
 * @param {(string | Buffer)[]} body
 */
export function encode(type, ...body) {
  const message = Buffer.concat([`${type}\0\0\0\0`, ...body].map((part) => Buffer.from(part)));
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

export const SYNC = encode('S', '');
export const WELCOME = [encode('R', '\0\0\0\0'), encode('Z', 'I')];
export const IDLE_TOO_LONG = encode(
  'E',
  'SFATAL\0C25P03\0Mterminating connection due to idle-in-transaction timeout\0\0',
);

/** @param {string} sql */
export const query = (sql) => encode('Q', `${sql}\0`);

/** @param {string} name */
export const closeStatement = (name) => encode('C', `S${name}\0`);

/** @param {Buffer} message */
export const bodyOf = (message) => message.subarray(HEADER_BYTES);

/** @param {Buffer} ready A ReadyForQuery message. */
export const isOutsideTransaction = (ready) => ready[HEADER_BYTES] === IDLE;

/**
 * The first string in a message's body.
 * @param {Buffer} message
 * @param {number} skip The bytes of the body that come before it.
 */
export function textOf(message, skip = 0) {
  const start = HEADER_BYTES + skip;
  return message.toString('utf8', start, message.indexOf(0, start));
}

/**
 * Where the message that starts at an offset ends, or Infinity if its header has not all arrived.
 * @param {Buffer} bytes
 * @param {number} start
 */
export function endOfMessage(bytes, start) {
  return start + HEADER_BYTES > bytes.length ? Infinity : start + 1 + bytes.readInt32BE(start + 1);
}

/**
 * Hands bytes to the other thread in a buffer of their own: posting a slice would copy all that it was cut from.
 * @param {MessagePort} port
 * @param {readonly Uint8Array[]} chunks
 */
export function sendBytes(port, chunks) {
  const bytes = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  port.postMessage(bytes.buffer, [bytes.buffer]);
}
