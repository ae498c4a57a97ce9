import { Injectable } from '@nestjs/common';
import { Database, type User } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { hashPassword } from 'better-auth/crypto';
import type { Actor } from '../policy/actor';
import { forbids, SIGNED_OUT } from '../policy/policy';
import { log } from '../server/log';
import { holderOf, issueLink, liveLink, type IssuedLink, type Purpose } from './account-links';
import { AccountMail, NO_MAIL } from './account-mail';
import { PASSWORD_LENGTH, withEmail } from './auth';
import { BAD_EMAIL, PASSWORD_TOO_LONG, PASSWORD_TOO_SHORT } from './auth-refusals';
import { Names } from './names';
import { guesserAt, passwordGuesses } from './password-guesses';
import { withdrawKeys } from './withdraw-keys';

const RESETS: readonly Purpose[] = ['mailed-reset', 'handed-reset'];
const BAD_LINK = refuse(
  'bad-link',
  'That link has expired, or has been used or replaced. Ask for a new one.',
);

export interface PasswordLink extends IssuedLink {
  readonly name: string;
}

export interface PasswordReset {
  readonly email: string;
}

/** The ways back in for someone who has forgotten their password. */
@Injectable()
export class PasswordResets {
  constructor(
    private readonly database: Database,
    private readonly mail: AccountMail,
    private readonly names: Names,
  ) {}

  /** The answer is the same whether or not the address has an account. */
  async askByMail(text: string): Promise<Checked<PasswordReset>> {
    if (!this.mail.isOn) return NO_MAIL;
    const email = checkEmail(text);
    if (!email.ok) return email;
    const user = await this.accountAt(email.value);
    if (user) await this.mail.offerReset(user);
    return valid({ email: email.value });
  }

  async makeLink(actor: Actor | null, email: string): Promise<Checked<PasswordLink>> {
    if (!actor) return SIGNED_OUT;
    return forbids('MakePasswordLink', actor, []) ?? this.linkFor(email, actor.id);
  }

  /** It asks no permission, as whoever runs the command line holds the database itself. */
  async linkFor(text: string, by: string): Promise<Checked<PasswordLink>> {
    const email = checkEmail(text);
    if (!email.ok) return email;
    const user = await this.accountAt(email.value);
    if (!user) return refuse('no-such-account', 'No account has that e-mail address.');
    const link = await issueLink(this.database.prisma, user.id, 'handed-reset');
    log.info({ player: user.playerId, by }, 'A link to reset a password was made.');
    return valid({ ...link, name: await this.names.load(user.playerId) });
  }

  async find(token: string): Promise<PasswordReset | null> {
    const user = await holderOf(this.database.prisma, liveLink(token, RESETS));
    return user && { email: user.email };
  }

  async reset(token: string, newPassword: string, address: string | null): Promise<Checked<PasswordReset>> {
    const link = liveLink(token, RESETS);
    const user = await holderOf(this.database.prisma, link);
    if (!user) return BAD_LINK;
    if (newPassword.length < PASSWORD_LENGTH.shortest) return { ok: false, refusal: PASSWORD_TOO_SHORT };
    if (newPassword.length > PASSWORD_LENGTH.longest) return { ok: false, refusal: PASSWORD_TOO_LONG };
    const password = await hashPassword(newPassword);
    const { id: userId, email } = user;
    // Whoever forgot a password has often used up their guesses, and signs in next.
    await passwordGuesses(this.database).forget(guesserAt(address, email));
    return this.database.prisma.$transaction(async (prisma) => {
      // Of two who race with one link, the second waits here and deletes nothing.
      if ((await prisma.accountLink.deleteMany({ where: link })).count === 0) return BAD_LINK;
      await prisma.account.updateMany({ where: { userId }, data: { password, updatedAt: new Date() } });
      await prisma.session.deleteMany({ where: { userId } });
      await withdrawKeys(prisma, userId);
      return valid({ email });
    });
  }

  private accountAt(email: string): Promise<User | null> {
    return this.database.prisma.user.findFirst({ where: { email, accounts: { some: {} } } });
  }
}

function checkEmail(text: string): Checked<string> {
  const { data } = withEmail.safeParse({ email: text.trim() });
  return data ? valid(data.email) : { ok: false, refusal: BAD_EMAIL };
}
