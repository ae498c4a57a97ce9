import { StartupError } from '@spellkeeper/database';
import { z } from 'zod';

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
const BAD_PUBLIC_URL =
  'With SMTP_URL, PUBLIC_URL must be where people reach the site, like https://league.example.org, with no path. Links in e-mail begin with it.';

/** Null if no mail server is named. A setting that cannot work stops the start. */
export function readMailSettings({ SMTP_URL, MAIL_FROM, PUBLIC_URL }: Environment): MailSettings | null {
  if (!SMTP_URL) return null;
  const url = bareUrl(SMTP_URL, ['smtp:', 'smtps:'], BAD_SMTP_URL);
  const secure = url.protocol === 'smtps:';
  return {
    host: url.hostname.replace(/^\[(.*)\]$/, '$1'),
    port: Number(url.port || (secure ? 465 : 587)),
    secure,
    auth: credentialsIn(url),
    from: sender(MAIL_FROM?.trim() ?? ''),
    siteUrl: bareUrl(PUBLIC_URL ?? '', ['http:', 'https:'], BAD_PUBLIC_URL).origin,
  };
}

function bareUrl(text: string, protocols: readonly string[], otherwise: string): URL {
  if (!URL.canParse(text)) throw new StartupError(otherwise);
  const url = new URL(text);
  const rest = url.pathname.slice(1) + url.search + url.hash;
  if (!protocols.includes(url.protocol) || !url.hostname || url.port === '0' || rest)
    throw new StartupError(otherwise);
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
