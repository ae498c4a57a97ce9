import { bodyOf, closeStatement, encode, endOfMessage, Reply, Request, SYNC, textOf } from './protocol.js';

const MOST_KEPT = 300;
// A request as long as this carries long lists, and deserves a plan made for them.
const LARGEST_BYTES = 8_192;
// A statement as slow as this gains little by being kept, and may be following a plan made when its tables were small.
const SLOWEST_MS = 10;
// After these a statement's columns may differ, which PostgreSQL does not allow a prepared one.
const CHANGES_TABLES = /^(CREATE|ALTER|DROP|DO)\b/;

/**
 * Prepares each statement once. Reading and planning a small one takes longer than running it,
 * and the driver sends its text anew every time.
 */
export class KeptStatements {
  /** @type {Map<string, string>} Names by search path and text, the longest unused first. */
  #names = new Map();
  /** @type {Buffer[]} Goes ahead of the next request. */
  #closings = [];
  #made = 0;
  #execute;

  /** @param {(request: Buffer) => Buffer} execute */
  constructor(execute) {
    this.#execute = execute;
  }

  /**
   * @param {Buffer} request A client's messages, up to one that asks for an answer.
   * @param {string} searchPath
   */
  run(request, searchPath) {
    if (request[0] !== Request.parse) return this.#send([request]);
    // The session outlives a client, so the name may be there from an earlier one.
    if (textOf(request) !== '') return this.#send([closeStatement(textOf(request)), request]);
    const bindAt = endOfMessage(request, 0);
    const isWhole = request[bindAt] === Request.bind && request.subarray(-SYNC.length).equals(SYNC);
    if (!isWhole || request.length > LARGEST_BYTES) return this.#send([request]);

    // A Parse begins with the statement's name, and a Bind with the portal's and then the statement's.
    const restAt = endOfMessage(request, bindAt);
    const [parse, bind] = [bodyOf(request.subarray(0, bindAt)), bodyOf(request.subarray(bindAt, restAt))];
    const key = searchPath + parse.toString('latin1');
    const known = this.#names.get(key);
    const name = known ?? `kept-${this.#made++}`;
    const portalEnd = bind.indexOf(0) + 1;
    const renamed = [
      ...(known ? [] : [encode('P', name, parse)]),
      encode('B', bind.subarray(0, portalEnd), name, bind.subarray(portalEnd)),
      request.subarray(restAt),
    ];
    this.#names.delete(key);
    this.#names.set(key, name);
    const began = performance.now();
    const output = this.#send(renamed, key);
    if (performance.now() - began > SLOWEST_MS) this.#forget(key);
    if (this.#names.size > MOST_KEPT) this.#forget(this.#names.keys().next().value);
    return output;
  }

  /**
   * @param {Buffer[]} messages
   * @param {string} [key] Their statement's, which an error may have kept from being prepared.
   */
  #send(messages, key) {
    const output = this.#execute(Buffer.concat([...this.#closings.splice(0), ...messages]));
    for (let start = 0; start < output.length; start = endOfMessage(output, start)) {
      if (output[start] === Reply.error) this.#forget(key);
      if (output[start] === Reply.complete && CHANGES_TABLES.test(textOf(output.subarray(start))))
        for (const kept of this.#names.keys()) this.#forget(kept);
    }
    return output;
  }

  #forget(key = '') {
    const name = this.#names.get(key);
    if (name) this.#closings.push(closeStatement(name));
    this.#names.delete(key);
  }
}
