import type { MailSettings } from '../mail/mail-settings';
/** What one of several processes does: serve the site and the API, run the jobs, or both. */
export type Role = 'site' | 'worker' | 'both';

/** How this process runs the application. */
export abstract class Settings {
  /**
   * - `serve`: everything.
   * - `simulate`: jobs run, but nobody can reach a game, so time counts against nobody.
   * - `inspect`: no jobs run, and nothing is added to the ledger unasked.
   */
  abstract readonly mode: 'serve' | 'simulate' | 'inspect';
  /** With none, both. */
  abstract readonly role?: Role;
  /** How long a bot waits before each move, so that people can follow it. */
  abstract readonly botPauseMs: number;
  /** With none, no e-mail is sent. */
  abstract readonly mail?: MailSettings | null;
  /** With none, better-auth's own. Whatever it gives is checked by better-auth's scrypt. */
  abstract readonly hashPassword?: (password: string) => Promise<string>;
}
