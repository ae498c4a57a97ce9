import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type Client } from 'graphql-ws';
import WebSocket from 'ws';
import type { Luck } from '../luck';
import type { Clock } from '../stage/clock';
import type { Journal } from './journal';

/** What all the players share. */
export interface World {
  readonly url: string;
  readonly clock: Clock;
  readonly journal: Journal;
  /** Says that the run is over, whether or not they have finished. */
  readonly signal: AbortSignal;
}

/** A mutation's arguments, each with its GraphQL type. */
export type Arguments = Record<string, readonly [type: string, value: unknown]>;

interface Answer {
  readonly code?: string;
  readonly events?: readonly { readonly hash: string }[];
}

interface Reply {
  readonly data?: unknown;
  readonly errors?: unknown;
}

const RETRY_MS = 250;

/** Somebody with a browser, who does as the site does: the same request again, until there is an answer. */
export class Person {
  id = '';
  private cookie = '';
  private client: Client | undefined;
  /** Each sends an answered command again. */
  private readonly echoes: (() => Promise<void>)[] = [];

  constructor(
    readonly name: string,
    private readonly world: World,
    private readonly luck: Luck,
  ) {}

  async signUp(): Promise<this> {
    const { name } = this;
    const account = { name, email: `${name}@example.org`, password: 'a long enough password' };
    const response = await this.post('/api/auth/sign-up/email', account);
    if (!response.ok) throw new Error(`${name} could not sign up: ${await response.text()}`);
    this.cookie = response.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    this.id = (await this.ask<{ player: { id: string } }>('{ viewer { player { id } } }')).player.id;
    return this;
  }

  /** The one field of an operation, over HTTP or the socket. */
  async ask<Result>(query: string, variables: Record<string, unknown> = {}): Promise<Result> {
    const { journal, signal } = this.world;
    for (;;) {
      const attempt = this.luck.oneIn(2)
        ? this.overHttp(query, variables)
        : this.overSocket(query, variables);
      const { data, errors } = await attempt.catch((error: unknown): Reply => ({ errors: String(error) }));
      if (data && !errors) return Object.values(data)[0];
      journal.retries++;
      journal.lastError = JSON.stringify(errors);
      await sleep(RETRY_MS, null, { signal });
    }
  }

  /** Sends a command that ought to be accepted: sometimes twice at once, and sometimes along with one from long ago. */
  async send<Result>(name: string, args: Arguments, selection = ''): Promise<Result> {
    const { journal, clock } = this.world;
    const commandId = randomUUID();
    const all = Object.entries<Arguments[string]>({ commandId: ['ID!', commandId], ...args });
    const query = `mutation (${all.map(([key, [type]]) => `$${key}: ${type}`)}) {
      ${name}(${all.map(([key]) => `${key}: $${key}`)}) { ... on Refusal { code } ${selection} } }`;
    const variables = Object.fromEntries(all.map(([key, [, value]]) => [key, value]));
    const sentAt = clock.playableMs();
    const sendOnce = async (): Promise<Answer & Result> => {
      const answer = await this.ask<Answer & Result>(query, variables);
      const hashes = answer.events?.map(({ hash }) => hash) ?? null;
      journal.note({
        commandId,
        name,
        refusal: answer.code ?? null,
        hashes,
        sentAt,
        answeredAt: clock.playableMs(),
      });
      return answer;
    };
    const repeat = async (): Promise<void> => {
      journal.repeats++;
      await sendOnce();
    };
    const [answer] = await Promise.all([
      sendOnce(),
      this.luck.oneIn(8) && repeat(),
      this.echoes.length > 0 && this.luck.oneIn(8) && this.luck.pick(this.echoes)(),
    ]);
    if (answer.code)
      throw new Error(`${this.name}'s ${name} was refused as ${answer.code}: ${JSON.stringify(variables)}`);
    this.echoes.push(repeat);
    return answer;
  }

  /** It connects when it is needed, and again after it has been cut off. */
  get socket(): Client {
    const headers = { cookie: this.cookie, origin: this.world.url };
    return (this.client ??= createClient({
      url: `${this.world.url.replace('http', 'ws')}/graphql`,
      retryAttempts: 0,
      lazyCloseTimeout: 5_000,
      webSocketImpl: class extends WebSocket {
        constructor(address: string, protocol: string) {
          super(address, protocol, { headers });
        }
      },
    }));
  }

  private async overHttp(query: string, variables: object): Promise<Reply> {
    return (await this.post('/graphql', { query, variables })).json() as Promise<Reply>;
  }

  private async overSocket(query: string, variables: Record<string, unknown>): Promise<Reply> {
    for await (const reply of this.socket.iterate({ query, variables })) return reply;
    return { errors: 'The socket gave no answer.' };
  }

  private post(path: string, body: object): Promise<Response> {
    const { url } = this.world;
    const headers = { 'content-type': 'application/json', origin: url, cookie: this.cookie };
    return fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  }
}
