import type { SeasonStandings } from '@spellkeeper/api';
import { formatPoints } from '@spellkeeper/competition';
import Table from 'cli-table3';
import { harmless } from './output';

const HEADINGS = ['', 'Team', 'Played', 'Won', 'Drawn', 'Lost', 'Match points', 'Board points', 'Spread'];

/** A season's table, for a person. */
export function drawStandings({ title, standings, champion }: SeasonStandings): string {
  const table = new Table({
    head: HEADINGS,
    colAligns: HEADINGS.map((heading) => (heading === 'Team' ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const { rank, team, played, won, drawn, lost, matchPoints, boardPoints, spread } of standings) {
    table.push([
      rank,
      harmless(team),
      ...[played, won, drawn, lost, matchPoints, boardPoints, spread].map(formatPoints),
    ]);
  }
  const tieBreaks = standings.flatMap(({ team, matchPoints, ahead }, index) => {
    const next = standings[index + 1];
    return ahead && next?.matchPoints === matchPoints ? [`${team} is above ${next.team} ${ahead}.`] : [];
  });
  return [title, table.toString(), ...tieBreaks, ...(champion ? [`Champion: ${champion}`] : [])].join('\n');
}
