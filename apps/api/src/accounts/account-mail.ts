import { Injectable } from '@nestjs/common';
import { Database, type User } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { Mailer } from '../mail/mailer';
import type { Actor } from '../policy/actor';
import { forbids, SIGNED_OUT } from '../policy/policy';
import { issueLink, liveLink } from './account-links';
import { AttemptLimit } from './attempt-limit';

type Addressee = Pick<User, 'id' | 'email'>;

export const NO_MAIL = refuse(
  'no-mail',
  'This site sends no e-mail. Its administrator can make you a link that resets your password.',
);

/**
 * The letters about an account. An address may be mistyped or made up, so whoever reads it gets no way in until
 * someone who is signed in to the account has shown that they read it too.
 */
@Injectable()
export class AccountMail {
  private readonly letters: AttemptLimit;

  constructor(
    private readonly database: Database,
    private readonly mailer: Mailer,
  ) {
    this.letters = new AttemptLimit(database, 'account-letters', 5, 60 * 60_000);
  }

  get isOn(): boolean {
    return this.mailer.isOn;
  }

  /** False if nothing was sent. */
  async askToConfirm({ id, email }: Addressee): Promise<boolean> {
    if (!this.isOn || !(await this.letters.allows(`confirm ${email}`))) return false;
    const { path } = await issueLink(this.database.prisma, id, 'confirm');
    this.post(email, 'Confirm your e-mail address', [
      'Open this link within a week, so that you can reset your password if you ever forget it:',
      this.mailer.link(path),
      'If you did not sign up, someone has mistyped their own address. You need do nothing.',
    ]);
    return true;
  }

  async askAgain(actor: Actor | null): Promise<Checked<Actor>> {
    if (!actor) return SIGNED_OUT;
    const refused = forbids('ConfirmEmail', actor, []) ?? (this.isOn ? null : NO_MAIL);
    if (refused) return refused;
    const user = await this.database.prisma.user.findUniqueOrThrow({ where: { playerId: actor.id } });
    if (user.emailVerified || (await this.askToConfirm(user))) return valid(actor);
    return refuse('too-many-attempts', 'Several links have been sent already. Try again in an hour.');
  }

  async confirm(actor: Actor | null, token: string): Promise<Checked<Actor>> {
    if (!actor) return SIGNED_OUT;
    const forbidden = forbids('ConfirmEmail', actor, []);
    if (forbidden) return forbidden;
    const { count } = await this.database.prisma.user.updateMany({
      where: { playerId: actor.id, links: { some: liveLink(token, ['confirm']) } },
      data: { emailVerified: true },
    });
    return count === 1
      ? valid(actor)
      : refuse(
          'bad-link',
          'That link has expired, or is for another account. You can ask for a new one on your account page.',
        );
  }

  async isConfirmed({ id }: Actor): Promise<boolean> {
    return (await this.database.prisma.user.count({ where: { playerId: id, emailVerified: true } })) === 1;
  }

  async offerReset({ id, email, emailVerified }: User): Promise<void> {
    if (!(await this.letters.allows(`reset ${email}`))) return;
    const offer = emailVerified
      ? [
          'Open this link within an hour to choose a new password:',
          this.mailer.link((await issueLink(this.database.prisma, id, 'mailed-reset')).path),
        ]
      : [
          'This address was never confirmed, so we cannot tell that the account is yours.',
          `Ask the administrator of ${this.mailer.link('')} for a link that resets your password.`,
        ];
    this.post(email, 'Reset your password', [...offer, 'If you did not ask for this, you need do nothing.']);
  }

  /** Nobody waits for the mail server, which logs its own failures. A letter that is lost can be asked for again. */
  private post(to: string, subject: string, paragraphs: readonly string[]): void {
    void this.mailer.send({ to, subject, text: `${paragraphs.join('\n\n')}\n` });
  }
}
