import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createClient, type Client as SocketClient } from 'graphql-ws';
import WebSocket from 'ws';
import { USUAL_PASSWORD } from './usual-password';

let accounts = 0;

/** One browser's worth of API use: a cookie, HTTP requests and a socket. */
export class Client {
  cookie = '';
  /** For a script, its API token. */
  token = '';
  /** Otherwise the socket closes whenever it has nothing to do, and each operation opens another. */
  keepsSocket = false;
  private socketClient: SocketClient | undefined;

  constructor(public url: string) {}

  async auth(path: string, body: object = {}) {
    const response = await this.post(`/api/auth/${path}`, body);
    const cookies = new Map(
      this.cookie
        .split('; ')
        .filter(Boolean)
        .map((pair) => [pair.split('=')[0], pair]),
    );
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(';'))) {
      cookies.set(pair!.split('=')[0], pair!);
    }
    this.cookie = [...cookies.values()].filter((pair) => !pair.endsWith('=')).join('; ');
    await this.close();
    return response;
  }

  async asGuest() {
    expect((await this.auth('sign-in/anonymous')).status).toBe(200);
    return this;
  }

  async asMember(name: string, email = `member-${++accounts}-${randomUUID()}@example.org`) {
    expect((await this.auth('sign-up/email', { name, email, password: USUAL_PASSWORD })).status).toBe(200);
    return this;
  }

  post(path: string, body: object) {
    return fetch(this.url + path, { ...this.posting(), body: JSON.stringify(body) });
  }

  /** The whole reply, errors included. */
  async request(query: string, variables: object = {}) {
    // `fetch` would cost as much as the server's answer to most of these.
    const sent = request(`${this.url}/graphql`, this.posting()).end(JSON.stringify({ query, variables }));
    const [response] = await once(sent, 'response');
    return JSON.parse(await text(response));
  }

  /** The reply's data. Any error fails the test. */
  async query(query: string, variables: object = {}) {
    const { data, errors } = await this.request(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** The result of a mutation's one field. `$commandId` is a new id unless one is given. */
  async send(mutation: string, variables: object = {}) {
    return Object.values(await this.query(mutation, { commandId: randomUUID(), ...variables }))[0];
  }

  /** An operation over the socket, as an async iterator of results. */
  iterate(query: string, variables: Record<string, unknown> = {}) {
    const headers = this.credentials();
    this.socketClient ??= createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      retryAttempts: 0,
      lazy: !this.keepsSocket,
      webSocketImpl: class extends WebSocket {
        constructor(address: string, protocol: string) {
          super(address, protocol, { headers });
        }
      },
    });
    return this.socketClient.iterate({ query, variables });
  }

  credentials() {
    return this.token ? { authorization: `Bearer ${this.token}` } : { cookie: this.cookie };
  }

  async close() {
    await Promise.resolve(this.socketClient?.dispose()).catch(() => undefined);
    this.socketClient = undefined;
  }

  private posting() {
    return {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: this.url, ...this.credentials() },
    };
  }
}
