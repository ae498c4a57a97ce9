import { counted } from '@spellkeeper/decider';
import type { Command } from 'commander';
import { dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { print, progressNotes } from './output';

export function addRebuildCommand(program: Command): void {
  program
    .command('rebuild')
    .description('build every read model again from the events')
    .addOption(dataOption())
    .option('--reviews', 'work out every game’s review again too, which takes far longer')
    .action(rebuild);
}

async function rebuild(options: DataOption & { readonly reviews?: true }): Promise<void> {
  const location = await existingDatabaseLocation(options);
  const { rebuildReadModels, rebuildReviews } = await import('@spellkeeper/api');
  const progress = progressNotes();
  const { events } = await rebuildReadModels(location, ({ position, head }) =>
    progress(`Read ${position.toLocaleString('en-GB')} of ${counted(head, 'event')}.`),
  );
  print(`Rebuilt every read model from ${counted(events, 'event')}.`);
  if (options.reviews) print(`Reviewed ${counted(await rebuildReviews(location), 'game')}.`);
}
