import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { NodeAdapter, type NestNodeApplication } from '@nestjs/platform-node';
import type { DatabaseLocation } from '@spellkeeper/database';
import { Ledger } from '@spellkeeper/ledger';
import { Accounts } from '../accounts/accounts';
import { countAsThisMachine } from '../accounts/client-address';
import { ApplicationModule } from '../application.module';
import { GRAPHQL_PATH } from '../graphql/sockets';
import type { MailSettings } from '../mail/mail-settings';
import { Traffic } from '../operations/traffic';
import { Samples } from '../sample/samples';
import { applicationOf, NEST_OPTIONS, openForPlay, type Application } from './application';
import { keepHeapSmall } from './heap';
import { collectInLulls } from './lulls';
import { openSite } from './open-site';
import { networkUrl, publicUrl } from './public-address';
import { route } from './routes';
import type { Role, Settings } from './settings';
import { sharingRefreshes } from './shared-refreshes';
import type { SiteMode } from './site';

export interface ServerOptions {
  readonly database: DatabaseLocation;
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Whether to load the sample league, if it is not there yet. */
  readonly demo: boolean;
  readonly site: SiteMode;
  readonly role?: Role;
  readonly botPauseMs?: number;
  readonly mail?: MailSettings | null;
  readonly hashPassword?: Settings['hashPassword'];
}

export interface RunningServer extends Application {
  readonly url: string;
  /** Where other devices find it, if it listens on every address or has a public one. */
  readonly outsideUrl: string | null;
  /** The one-time link that makes the first administrator, until there is one. */
  readonly setupLink: string | null;
}

const BOT_PAUSE_MS = 700;

/** Runs the site, the API and the workers, on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  keepHeapSmall();
  // Where the site learns what to put in a QR code or a calendar's address.
  process.env.SPELLKEEPER_PUBLIC_URL = publicUrl() ?? '';
  const database = await openForPlay(options.database);
  const opened: { close(): Promise<void> }[] = [database];
  const close = async (): Promise<void> => {
    for (const part of opened.splice(0).reverse()) await part.close();
  };
  try {
    const site = options.site === 'none' || options.role === 'worker' ? null : await openSite(options.site);
    if (site) opened.push(site);
    const module = ApplicationModule.on(database, {
      mode: 'serve',
      role: options.role,
      botPauseMs: options.botPauseMs ?? BOT_PAUSE_MS,
      mail: options.mail,
      hashPassword: options.hashPassword,
    });
    const nest = await NestFactory.create<NestNodeApplication>(module, new NodeAdapter(), {
      ...NEST_OPTIONS,
      bodyParser: false,
      forceCloseConnections: true,
    });
    const application = applicationOf(nest, database);
    opened.push(application);
    collectInLulls(application.get(Ledger));
    route(nest, application, site && sharingRefreshes(site));
    await nest.listen(options.port, options.host);
    opened.push({ close: () => application.get(Traffic).drain() });

    const listening = nest.getHttpServer().address() as AddressInfo;
    countAsThisMachine(listening.address);
    const url = localUrl(listening);
    process.env.SPELLKEEPER_NETWORK_URL = networkUrl(listening) ?? '';
    // Where the site's server components find the API.
    process.env.SPELLKEEPER_API = url + GRAPHQL_PATH;
    if (options.demo) await application.get(Samples).loadDemo();
    const token = options.role === 'worker' ? null : await application.get(Accounts).setupToken();
    return {
      url,
      outsideUrl: publicUrl() ?? networkUrl(listening),
      setupLink: token && `${publicUrl() ?? url}/setup?token=${token}`,
      get: application.get,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function localUrl({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
