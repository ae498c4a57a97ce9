import { Injectable } from '@nestjs/common';
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';
import { log } from '../server/log';
import { Settings } from '../server/settings';
import type { MailSettings } from './mail-settings';

/** Plain text to one person. There is no HTML, so nothing that anyone typed can become markup. */
export interface Letter {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  /** The same on every try, so that a mail program can drop a repeat. */
  readonly id?: string;
  /** An address that stops such letters when it is sent a POST (RFC 8058). */
  readonly stopUrl?: string;
}

/** `refused` is for good, `deferred` is this letter for now, and `unreachable` is every letter for now. */
export type Posted = 'sent' | 'refused' | 'deferred' | 'unreachable';

const CONNECT_MS = 10_000;
const SILENCE_MS = 60_000;
const THIS_MACHINE = ['localhost', '127.0.0.1', '::1'];
const SIGN_IN_FIRST = 530;

/** Hands letters to the mail server. It keeps nothing: whoever must not lose a letter tries again. */
@Injectable()
export class Mailer {
  private readonly server: (MailSettings & { readonly transport: Transporter }) | null;

  constructor({ mail }: Settings) {
    this.server = mail ? { ...mail, transport: connect(mail) } : null;
  }

  get isOn(): boolean {
    return this.server !== null;
  }

  /** A page of the site, as a link in a letter. */
  link(path: string): string {
    return (this.server?.siteUrl ?? '') + path;
  }

  async send({ to, subject, text, id, stopUrl }: Letter): Promise<Posted> {
    if (!this.server) return 'unreachable';
    const { transport, from, siteUrl } = this.server;
    try {
      await transport.sendMail({
        from,
        to: { name: '', address: to },
        subject,
        text,
        messageId: id && `<${id}@${new URL(siteUrl).hostname}>`,
        headers: {
          'Auto-Submitted': 'auto-generated',
          ...(stopUrl && { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }),
        },
        list: stopUrl ? { unsubscribe: stopUrl } : undefined,
      });
      return 'sent';
    } catch (error) {
      const failure: NodemailerError = Object(error);
      const posted = judge(failure);
      log.warn({ posted, cause: failure.message }, 'The mail server did not take an e-mail.');
      return posted;
    }
  }
}

function connect({ host, port, secure, auth }: MailSettings): Transporter {
  const isLocal = THIS_MACHINE.includes(host);
  return createTransport({
    host,
    port,
    secure,
    auth: auth ?? undefined,
    // A password never crosses a network in the clear. A relay on this machine seldom has a valid certificate.
    requireTLS: auth !== null && !isLocal,
    ignoreTLS: isLocal,
    dnsTimeout: CONNECT_MS,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
  });
}

/** Only an answer about the recipient or the message is about this letter. Anything else would befall them all. */
function judge({ code, command, responseCode }: NodemailerError): Posted {
  if (code === 'EENVELOPE' && command === 'API') return 'refused';
  const isAboutLetter = command === 'RCPT TO' || command === 'DATA';
  if (!isAboutLetter || !responseCode || responseCode === SIGN_IN_FIRST) return 'unreachable';
  return responseCode >= 500 ? 'refused' : 'deferred';
}
