import type { IncomingMessage } from 'node:http';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Pump } from '@spellkeeper/ledger';
import pg from 'pg';
import type { WebSocket } from 'ws';
import type { Actor } from '../policy/actor';
import { report } from '../server/log';
import { Accounts } from './accounts';
import { apiTokenIn } from './api-tokens';
import { deleteExpired } from './delete-expired';
import type { Credentials, SignIn } from './sessions';

/** graphql-ws's own "Forbidden", after which its clients connect again. */
const SIGN_IN_ENDED = 4403;
const SWEEP_EVERY_MS = 60_000;
const ANSWER_WITHIN_MS = 30_000;

interface Connection {
  readonly socket: WebSocket;
  readonly request: IncomingMessage;
  actor?: Actor | null;
}

interface SignedIn extends SignIn {
  readonly connection: Connection;
  readonly credentials: Credentials;
}

/**
 * Says who each socket is, and closes it when that stops being so. The database announces every sign-in that ends
 * (`sign-ins.sql`), so nothing is asked for each message.
 */
@Injectable()
export class SocketIdentities implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly open = new Set<SignedIn>();
  private readonly doubted = new Set<SignedIn>();
  private readonly pump = new Pump(() => this.review(), 0, report);
  private listener: pg.Client | null = null;
  /** How many times there has been cause for doubt. */
  private alarms = 0;
  private sweepIsDue = true;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {}

  onApplicationBootstrap(): void {
    this.timer = setInterval(() => this.sweepSoon(), SWEEP_EVERY_MS).unref();
    this.pump.wake();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.pump.stop();
    await this.listener?.end();
  }

  /** Sets the connection's actor. False if it came with an API token that is no good. */
  async admit(connection: Connection, parameters?: Readonly<Record<string, unknown>>): Promise<boolean> {
    const { socket, request } = connection;
    const given = parameters?.authorization ?? parameters?.Authorization;
    const authorization = typeof given === 'string' ? given : request.headers.authorization;
    const credentials = { cookie: request.headers.cookie, authorization };
    const { alarms } = this;
    const signIn = await this.accounts.sessions.find(credentials);
    if (!signIn) return !apiTokenIn(credentials);
    if (socket.readyState !== socket.OPEN) return false;

    const signedIn = { ...signIn, connection, credentials };
    connection.actor = signIn.actor;
    this.open.add(signedIn);
    socket.once('close', () => this.open.delete(signedIn));
    // It may have ended while it was being looked up.
    if (this.alarms !== alarms) {
      this.doubted.add(signedIn);
      this.pump.wake();
    }
    return true;
  }

  /** Deletes expired sessions, which announces them as it does any other that ends. */
  sweepSoon(): void {
    this.sweepIsDue = true;
    this.pump.wake();
  }

  private doubt(isConcerned: (signedIn: SignedIn) => boolean): void {
    this.alarms++;
    for (const signedIn of this.open) if (isConcerned(signedIn)) this.doubted.add(signedIn);
    this.pump.wake();
  }

  private async review(): Promise<void> {
    const listener = (this.listener ??= await this.listen());
    const doubted = [...this.doubted];
    this.doubted.clear();
    try {
      await Promise.all(doubted.map((signedIn) => this.check(signedIn)));
      if (!this.sweepIsDue) return;
      // On this connection, so that one which has died without a word is found out.
      await deleteExpired(listener);
      this.sweepIsDue = false;
    } catch (error) {
      this.drop(listener);
      throw error;
    }
  }

  private async check({ connection, credentials, actor }: SignedIn): Promise<void> {
    const present = await this.accounts.sessions.find(credentials);
    if (actor.roles.every((role) => present?.actor.roles.includes(role))) return;
    // A client can ignore the closing and go on sending for a while.
    connection.actor = null;
    connection.socket.close(SIGN_IN_ENDED, 'Signed out');
  }

  private async listen(): Promise<pg.Client> {
    const client = new pg.Client({ ...this.database.connection, query_timeout: ANSWER_WITHIN_MS });
    client.on('notification', ({ payload }) => this.doubt(({ userId }) => userId === payload));
    client.on('error', () => this.drop(client));
    await client.connect();
    await client.query('LISTEN sign_ins');
    // Whatever was announced while nobody listened is lost.
    this.doubt(() => true);
    return client;
  }

  private drop(client: pg.Client): void {
    void client.end();
    if (this.listener !== client) return;
    this.listener = null;
    this.pump.wake();
  }
}
