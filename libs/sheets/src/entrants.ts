import { valid, type Checked } from '@spellkeeper/decider';
import { nameKey } from './names';
import { readSheet, refuseCell } from './sheet';
import { quoted } from './text';

/** The teams of a file, in its order. */
export function readEntrants(text: string): Checked<string[]> {
  const rows = readSheet(text, { team: ['teams', 'team name'] });
  if (!rows.ok) return rows;
  const seen = new Map<string, number>();
  for (const row of rows.value) {
    const team = row.cell('team');
    if (!team) return refuseCell(row, 'team', 'the name is missing. Give it, or remove the row.');
    const first = seen.get(nameKey(team));
    if (first) return refuseCell(row, 'team', `${quoted(team)} is already in row ${first}.`);
    seen.set(nameKey(team), row.number);
  }
  return valid(rows.value.map((row) => row.cell('team')));
}
