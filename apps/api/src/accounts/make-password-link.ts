import { Database, type DatabaseLocation } from '@spellkeeper/database';
import { refuse, type Checked } from '@spellkeeper/decider';
import { inspect } from '../server/application';
import { PasswordResets, type PasswordLink } from './password-resets';

/** For the command line. With no address it is for the administrator, who may have forgotten that too. */
export function makePasswordLink(location: DatabaseLocation, email?: string): Promise<Checked<PasswordLink>> {
  return inspect(location, async (application) => {
    const { user } = application.get(Database).prisma;
    const address = email ?? (await user.findFirst({ where: { isAdministrator: true } }))?.email;
    return address === undefined
      ? refuse('no-administrator', 'There is no administrator yet. Starting the server prints a set-up link.')
      : application.get(PasswordResets).linkFor(address, 'the command line');
  });
}
