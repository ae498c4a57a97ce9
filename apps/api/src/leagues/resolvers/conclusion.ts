import { describeLead, endingOf, rowsOf, stagesIn, type Season } from '@spellkeeper/competition';

const NO_CHAMPION = {
  level: 'There is no champion: nothing separates the teams at the top.',
  'final-forfeited': 'There is no champion: both places in the final were forfeited.',
  'nothing-played': 'There is no champion: no board that counts was won.',
  'winner-withdrew': 'There is no champion: whoever would have taken the title has withdrawn.',
} as const;

/** How a division's title was decided, or why it has no champion. Null until it ends. */
export async function conclusionOf(
  season: Season,
  division: number,
  nameOf: (team: string) => Promise<string>,
): Promise<string | null> {
  const ending = endingOf(season, division);
  if (!ending) return null;
  const { champion, reason } = ending;
  if (reason !== 'top-of-table' && reason !== 'won-final') return NO_CHAMPION[reason];
  const name = champion && (await nameOf(champion));
  if (reason === 'won-final') return `${name} won the knockout.`;
  const rows = rowsOf(season, { division, stage: stagesIn(season, division).length, group: 1 });
  const lead = rows.find(({ team }) => team === champion)?.lead;
  return lead ? `${name} won the title ${describeLead(lead)}.` : `${name} won the title.`;
}
