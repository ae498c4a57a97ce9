import type { Command } from 'commander';
import { dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { Mistake } from './mistake';
import { note, print } from './output';

const USUAL_SITE = 'http://127.0.0.1:3000';

export function addResetPasswordCommand(program: Command): void {
  program
    .command('reset-password')
    .description('print a link by which someone chooses a new password')
    .argument('[email]', 'the address that they sign in with (default: the administrator’s)')
    .addOption(dataOption())
    .action(resetPassword);
}

async function resetPassword(email: string | undefined, options: DataOption): Promise<void> {
  const location = await existingDatabaseLocation(options);
  const { makePasswordLink, publicUrl } = await import('@spellkeeper/api');
  const site = publicUrl();
  const link = await makePasswordLink(location, email);
  if (!link.ok) throw new Mistake(link.refusal.message);
  note(`This link is for ${link.value.name}. It works once, within a day, while Spellkeeper is running.`);
  if (!site) note(`If the site is not at ${USUAL_SITE}, change the start of the link.`);
  print((site ?? USUAL_SITE) + link.value.path);
}
