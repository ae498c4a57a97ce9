import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

interface Reply {
  readonly cookie: string;
  readonly body: Buffer;
}

/** A signed-in user of the API, who does as little as possible on the event loop that is being watched. */
export class Member {
  private cookie = '';

  constructor(public url: string) {}

  async signUp(): Promise<void> {
    const account = { name: 'Secretary', email: `${randomUUID()}@example.org`, password: randomUUID() };
    this.cookie = (await this.call('/api/auth/sign-up/email', Buffer.from(JSON.stringify(account)))).cookie;
  }

  /** Writes a request out now, to be sent later. It gives the answer's one field, which must be no refusal. */
  prepare<Answer>(query: string, variables: object = {}): () => Promise<Answer> {
    const body = Buffer.from(JSON.stringify({ query, variables: { id: randomUUID(), ...variables } }));
    return async () => {
      const text = (await this.call('/graphql', body)).body.toString();
      const { data, errors } = JSON.parse(text);
      assert(!errors && !text.includes('"Refusal"'), text);
      return data[Object.keys(data).join()];
    };
  }

  ask<Answer>(query: string, variables: object = {}): Promise<Answer> {
    return this.prepare<Answer>(query, variables)();
  }

  /** How many bytes a browser would be sent. */
  async download(path: string): Promise<number> {
    return (await this.call(path)).body.length;
  }

  private call(path: string, body?: Buffer): Promise<Reply> {
    const own = body ? { 'content-type': 'application/json' } : { 'accept-encoding': 'gzip' };
    const options = {
      // The server may close an idle connection just as it is used again.
      agent: false,
      method: body ? 'POST' : 'GET',
      headers: { ...own, origin: this.url, cookie: this.cookie },
    };
    return new Promise((resolve, reject) => {
      request(this.url + path, options, (response) => {
        if (response.statusCode !== 200) return reject(new Error(`${path} answered ${response.statusCode}.`));
        const cookie = (response.headers['set-cookie'] ?? []).map((line) => line.split(';')[0]).join('; ');
        buffer(response).then((bytes) => resolve({ cookie, body: bytes }), reject);
      })
        .on('error', reject)
        .end(body);
    });
  }
}
