import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { post } from '../clients/post';
import type { Meter } from './meter';
import { siteDocument } from './site-documents';
import { emailOf, PASSWORD } from './world/people';

/** One person's browser. It sends the site's own documents, and any error or refusal ends the benchmark. */
export class Visitor {
  constructor(
    readonly url: string,
    readonly meter: Meter,
    readonly id = '',
    private readonly cookie = '',
  ) {}

  signIn(player: string): Promise<Visitor> {
    return this.authenticate('sign-in/email', { email: emailOf(player), password: PASSWORD });
  }

  signUp(name: string): Promise<Visitor> {
    return this.authenticate('sign-up/email', { name, email: emailOf(randomUUID()), password: PASSWORD });
  }

  /** Finds something out, untimed. Gives the answer's one field. */
  async look<Found>(query: string, variables: object = {}): Promise<Found> {
    const { data, errors } = Object(await (await this.post('/graphql', { query, variables })).json());
    const [field = ''] = Object.keys(data ?? {});
    const found = data?.[field];
    if (errors || found === null || found.__typename === 'Refusal')
      throw new Error(`${field || query} gave ${JSON.stringify(errors ?? found)}.`);
    return found;
  }

  /** Times a query. */
  ask(document: string, variables: object = {}, note = ''): Promise<void> {
    const { name, text, operations } = siteDocument(document);
    const label = `${[...new Set(operations)].join(', ')} (${name}${note && `, ${note}`})`;
    return this.meter.timeRead(label, () => this.look(text, variables));
  }

  /** Sends a mutation, untimed. */
  prepare<Answer>(mutation: string, variables: object = {}): Promise<Answer> {
    return this.look(siteDocument(mutation).text, { commandId: randomUUID(), ...variables });
  }

  /** Times a mutation. */
  send<Answer>(mutation: string, variables: object = {}, note = ''): Promise<Answer> {
    const label = `mutation ${mutation}${note && ` (${note})`}`;
    return this.meter.timeChange(label, () => this.prepare<Answer>(mutation, variables));
  }

  /** Times a subscription, from opening its socket to its first news, which `cause` brings about if none is waiting. */
  hear(document: string, variables: Record<string, unknown>, cause?: () => Promise<unknown>): Promise<void> {
    const { name, text, operations } = siteDocument(document);
    const headers = { cookie: this.cookie };
    class Socket extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { headers });
      }
    }
    return this.meter.timeChange(`${operations.join()} (${name})`, async () => {
      const url = `${this.url.replace('http', 'ws')}/graphql`;
      const client = createClient({ url, webSocketImpl: Socket, retryAttempts: 0 });
      const first = client.iterate({ query: text, variables }).next();
      if (cause) await this.meter.quiet().then(cause);
      const { value } = await first;
      await client.dispose();
      if (!value?.data) throw new Error(`${name} gave ${JSON.stringify(value)}.`);
    });
  }

  /** Gives a page or a file. */
  async get(path: string, headers: Record<string, string> = {}): Promise<string> {
    const response = await fetch(this.url + path, { headers: { cookie: this.cookie, ...headers } });
    const text = await response.text();
    // A page that fails once it has begun to arrive still has a status of 200, and carries the error's digest.
    if (!response.ok || /\\"digest\\":\\"[^$]/.test(text))
      throw new Error(`${path} failed (${response.status}).`);
    return text;
  }

  private post(path: string, body: object): Promise<Response> {
    return post(this.url + path, body, this.cookie);
  }

  private async authenticate(action: string, details: object): Promise<Visitor> {
    const response = await post(`${this.url}/api/auth/${action}`, details);
    const cookie = response.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    const signedIn = new Visitor(this.url, this.meter, '', cookie);
    const { player } = await signedIn.look<{ player: { id: string } }>('{ viewer { player { id } } }');
    return new Visitor(this.url, this.meter, player.id, cookie);
  }
}
