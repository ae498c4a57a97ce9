import { checkServerUrl, StartupError } from '@spellkeeper/database';
import { z } from 'zod';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface MailServer {
  readonly host: string;
  readonly port: number;
  /** TLS from the first byte, and not by STARTTLS. */
  readonly secure: boolean;
  readonly auth: { readonly user: string; readonly pass: string } | null;
}

export interface Sender {
  readonly name: string;
  readonly address: string;
}

/** Every setting in the environment, and how it is read. No refusal repeats a value that may hold a password. */
const READERS = {
  DATABASE_URL: checkServerUrl,
  REDIS_URL: redisUrl,
  PUBLIC_URL: siteOrigin,
  TRUSTED_PROXIES: proxies,
  SMTP_URL: mailServer,
  MAIL_FROM: sender,
  METRICS_TOKEN: bearerToken,
  LOG_REQUESTS: logsRequests,
};

type Name = keyof typeof READERS;
type Values = { [Each in Name]: ReturnType<(typeof READERS)[Each]> };

export const SETTING_NAMES = Object.keys(READERS) as Name[];

/** Null if it is unset or empty. */
export function setting<Which extends Name>(
  name: Which,
  environment: Environment = process.env,
): Values[Which] | null {
  const readers: { [Each in Name]: (text: string) => Values[Each] } = READERS;
  const text = environment[name];
  return text ? readers[name](text) : null;
}

/** Refuses, with a sentence for each, every setting that cannot work. */
export function checkEnvironment(environment: Environment): void {
  const faults: string[] = [];
  for (const name of SETTING_NAMES) {
    try {
      setting(name, environment);
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      faults.push(error.message);
    }
  }
  if (environment.SMTP_URL && !environment.MAIL_FROM)
    faults.push('With SMTP_URL, MAIL_FROM must be set to the address that e-mail comes from.');
  if (environment.SMTP_URL && !environment.PUBLIC_URL)
    faults.push(
      'With SMTP_URL, PUBLIC_URL must be set to where people reach the site. Links in e-mail begin with it.',
    );
  if (faults.length > 0) throw new StartupError(faults.join('\n'));
}

function urlOf(text: string, protocols: readonly string[]): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url?.hostname && protocols.includes(url.protocol) ? url : null;
}

function redisUrl(text: string): string {
  if (urlOf(text, ['redis:', 'rediss:'])) return text;
  throw new StartupError('REDIS_URL is not a Redis address. Write it as redis://:password@host:6379.');
}

function siteOrigin(text: string): string {
  const url = urlOf(text, ['http:', 'https:']);
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw new StartupError(
    'PUBLIC_URL must be the address of the site’s home page, such as https://league.example.org.',
  );
}

const ADDRESS_OR_RANGE = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

/** better-auth would pass over one that it cannot read, and the proxy's clients would then share one limit. */
function proxies(text: string): string[] {
  const listed = text.split(/[\s,]+/).filter(Boolean);
  const wrong = listed.find((entry) => !ADDRESS_OR_RANGE.safeParse(entry).success);
  if (wrong === undefined) return listed;
  throw new StartupError(
    `TRUSTED_PROXIES must list IP addresses or ranges, such as 10.0.0.5,172.18.0.0/16, and ${JSON.stringify(wrong)} is neither.`,
  );
}

const BAD_SMTP_URL =
  'SMTP_URL must be like smtp://user:password@host:587 or smtps://user:password@host:465, with nothing after the port. Write any @ : / ? # or % in the user or the password with percent-encoding.';

function mailServer(text: string): MailServer {
  const url = urlOf(text, ['smtp:', 'smtps:']);
  if (!url || url.port === '0' || url.pathname.slice(1) + url.search + url.hash)
    throw new StartupError(BAD_SMTP_URL);
  const secure = url.protocol === 'smtps:';
  return {
    host: url.hostname.replace(/^\[(.*)\]$/, '$1'),
    port: Number(url.port || (secure ? 465 : 587)),
    secure,
    auth: credentialsIn(url),
  };
}

function credentialsIn({ username, password }: URL): MailServer['auth'] {
  if (!username && !password) return null;
  if (!username || !password)
    throw new StartupError('SMTP_URL needs both a user and a password, or neither.');
  try {
    return { user: decodeURIComponent(username), pass: decodeURIComponent(password) };
  } catch {
    throw new StartupError(BAD_SMTP_URL);
  }
}

function sender(text: string): Sender {
  const [, name, address = text.trim()] = /^"?([^<>"\r\n]*?)"? *<(.*)>$/.exec(text.trim()) ?? [];
  if (z.regexes.html5Email.test(address)) return { name: name || 'Spellkeeper', address };
  throw new StartupError(
    'MAIL_FROM must be the address that e-mail comes from, like league@example.org or Town League <league@example.org>.',
  );
}

function bearerToken(text: string): string {
  if (/^[!-~]+$/.test(text)) return text;
  throw new StartupError(
    'METRICS_TOKEN must be ASCII letters, digits and signs with no spaces, since it is sent in a header.',
  );
}

function logsRequests(text: string): boolean {
  if (text === '0' || text === '1') return text === '1';
  throw new StartupError('LOG_REQUESTS must be 1 to log every request, or 0 not to.');
}
