import { setting, type Environment, type MailServer, type Sender } from '../server/environment';

export interface MailSettings extends MailServer {
  readonly from: Sender;
  /** Where readers reach the site, with no slash at the end. */
  readonly siteUrl: string;
}

/** Null if no mail server is named. `checkEnvironment` has refused one that lacks the rest. */
export function readMailSettings(environment: Environment): MailSettings | null {
  const server = setting('SMTP_URL', environment);
  const from = setting('MAIL_FROM', environment);
  const siteUrl = setting('PUBLIC_URL', environment);
  return server && from && siteUrl ? { ...server, from, siteUrl } : null;
}
