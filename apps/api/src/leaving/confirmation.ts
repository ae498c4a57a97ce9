import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { verifyPassword } from 'better-auth/crypto';
import { Accounts } from '../accounts/accounts';
import { AttemptLimit } from '../accounts/attempt-limit';
import { PASSWORD_LENGTH } from '../accounts/auth';
import type { Actor } from '../policy/actor';
import { SIGNED_OUT } from '../policy/policy';

const WRONG_PASSWORD = refuse('wrong-password', 'That is not your password, so nothing has been erased.');
const TOO_MANY = refuse('too-many-attempts', 'Too many wrong passwords. Try again in five minutes.');

/** Erasing cannot be undone, so a borrowed phone or a stray token is not enough for it. */
@Injectable()
export class Confirmation {
  private readonly guesses: AttemptLimit;

  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {
    this.guesses = new AttemptLimit(database, 'erasures', 10, 5 * 60_000);
  }

  /** Gives the person as they are now, since a socket knows only the ids that they had when it opened. */
  async of(sender: Actor | null, password: string): Promise<Checked<Actor>> {
    const actor = sender && (await this.accounts.actorOf(sender.id));
    if (!actor || actor.id !== sender.id) return SIGNED_OUT;
    if (actor.roles.includes('guest')) return valid(actor);
    if (!(await this.guesses.allows(actor.id))) return TOO_MANY;
    const where = { providerId: 'credential', user: { playerId: actor.id } };
    const hash = (await this.database.prisma.account.findFirst({ where }))?.password;
    if (!hash || password.length > PASSWORD_LENGTH.longest) return WRONG_PASSWORD;
    return (await verifyPassword({ hash, password })) ? valid(actor) : WRONG_PASSWORD;
  }
}
