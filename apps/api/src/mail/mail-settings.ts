import { StartupError } from '@spellkeeper/database';
import { z } from 'zod';
import { publicUrl } from '../server/public-address';

export interface MailSettings {
  readonly host: string;
  readonly port: number;
  /** TLS from the first byte, and not by STARTTLS. */
  readonly secure: boolean;
  readonly auth: { readonly user: string; readonly pass: string } | null;
  readonly from: { readonly name: string; readonly address: string };
  /** Where readers reach the site, with no slash at the end. */
  readonly siteUrl: string;
}

type Environment = Readonly<Record<string, string | undefined>>;

// No sentence repeats a value, since the URL holds a password.
const BAD_SMTP_URL =
  'SMTP_URL must be like smtp://user:password@host:587 or smtps://user:password@host:465, with nothing after the port. Write any @ : / ? # or % in the user or the password with percent-encoding.';
const BAD_FROM =
  'With SMTP_URL, MAIL_FROM must be the address that e-mail comes from, like league@example.org or Town League <league@example.org>.';
const NO_PUBLIC_URL =
  'With SMTP_URL, PUBLIC_URL must be where people reach the site, like https://league.example.org. Links in e-mail begin with it.';

/** Null if no mail server is named. A setting that cannot work stops the start. */
export function readMailSettings({ SMTP_URL, MAIL_FROM, PUBLIC_URL }: Environment): MailSettings | null {
  if (!SMTP_URL) return null;
  const url = serverUrl(SMTP_URL);
  const siteUrl = publicUrl(PUBLIC_URL ?? '');
  if (!siteUrl) throw new StartupError(NO_PUBLIC_URL);
  const secure = url.protocol === 'smtps:';
  return {
    host: url.hostname.replace(/^\[(.*)\]$/, '$1'),
    port: Number(url.port || (secure ? 465 : 587)),
    secure,
    auth: credentialsIn(url),
    from: sender(MAIL_FROM?.trim() ?? ''),
    siteUrl,
  };
}

function serverUrl(text: string): URL {
  if (!URL.canParse(text)) throw new StartupError(BAD_SMTP_URL);
  const url = new URL(text);
  const rest = url.pathname.slice(1) + url.search + url.hash;
  if (!['smtp:', 'smtps:'].includes(url.protocol) || !url.hostname || url.port === '0' || rest)
    throw new StartupError(BAD_SMTP_URL);
  return url;
}

function credentialsIn({ username, password }: URL): MailSettings['auth'] {
  if (!username && !password) return null;
  if (!username || !password)
    throw new StartupError('SMTP_URL needs both a user and a password, or neither.');
  try {
    return { user: decodeURIComponent(username), pass: decodeURIComponent(password) };
  } catch {
    throw new StartupError(BAD_SMTP_URL);
  }
}

function sender(text: string): MailSettings['from'] {
  const [, name, address = text] = /^"?([^<>"\r\n]*?)"? *<(.*)>$/.exec(text) ?? [];
  if (!z.regexes.html5Email.test(address)) throw new StartupError(BAD_FROM);
  return { name: name || 'Spellkeeper', address };
}
