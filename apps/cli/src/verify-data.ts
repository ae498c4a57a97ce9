import { counted, harmless } from '@spellkeeper/decider';
import { existingDatabaseLocation, type DataOption } from './database-option';
import { Mistake } from './mistake';
import { print, printJson, progressNotes } from './output';

export async function verifyData(options: DataOption & { readonly json: boolean }): Promise<void> {
  const location = await existingDatabaseLocation(options);
  const { verifyLedger } = await import('@spellkeeper/api');
  const verdict = await verifyLedger(location, progressNotes());
  if (options.json) printJson(verdict);

  const { valid, events, streams, games, readModels, faults } = verdict;
  if (!valid) {
    const lines = faults.map(({ stream, message }) => harmless(`  ${stream ? `${stream}: ` : ''}${message}`));
    const onlyRows = faults.every(({ code }) => code === 'read-model');
    const advice = onlyRows ? ['If the events are right, spellkeeper rebuild mends the read models.'] : [];
    throw new Mistake(['Not valid.', ...lines, ...advice].join('\n'));
  }
  if (options.json) return;
  print(`Valid. ${counted(events, 'event')} in ${counted(streams, 'unbroken chain')}, with no gaps.`);
  print(
    `Played ${counted(games, 'finished game')} again, and folded ${counted(readModels, 'read model')} afresh.`,
  );
}
