import type { Command } from 'commander';
import { dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { note, print } from './output';

const PROGRESS_EVERY_MS = 2_000;

export function addRebuildCommand(program: Command): void {
  program
    .command('rebuild')
    .description('build every read model again from the events')
    .addOption(dataOption())
    .action(rebuild);
}

async function rebuild(options: DataOption): Promise<void> {
  const location = await existingDatabaseLocation(options);
  const { rebuildReadModels } = await import('@spellkeeper/api');
  let lastNoted = performance.now();
  const { events } = await rebuildReadModels(location, ({ projection, position, head }) => {
    if (performance.now() - lastNoted < PROGRESS_EVERY_MS) return;
    lastNoted = performance.now();
    note(`${projection}: reached event ${counted(position)} of ${counted(head)}.`);
  });
  print(`Rebuilt every read model from ${counted(events)} ${events === 1 ? 'event' : 'events'}.`);
}

function counted(number: number): string {
  return number.toLocaleString('en-GB');
}
