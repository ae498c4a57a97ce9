import {
  bracketOf,
  divisionNumbers,
  endingOf,
  nameOfKnockoutRound,
  stagePlan,
  stagesIn,
  type Season,
  type SeasonStage,
} from '@spellkeeper/competition';
import type { Sheet } from '@spellkeeper/sheets/writing';
import type { Standing } from '../leagues/standings';
import { sheetOf, type Columns, type NameOf } from './columns';

/** A knockout's rows have no figures. */
type Row = Partial<Standing> & Pick<Standing, 'division' | 'team'> & { readonly note: string | null };

const FIGURES: Columns<Row> = {
  Rank: ({ rank }) => rank,
  Team: ({ team }) => team,
  Played: ({ played }) => played,
  Won: ({ won }) => won,
  Drawn: ({ drawn }) => drawn,
  Lost: ({ lost }) => lost,
  'Match points': ({ matchPoints }) => matchPoints,
  'Board points': ({ boardPoints }) => boardPoints,
  Spread: ({ spread }) => spread,
};

const PENALTIES: Columns<Row> = {
  'Match points taken off': ({ penalty }) => penalty?.matchPoints,
  'Board points taken off': ({ penalty }) => penalty?.boardPoints,
};

/** Every division's tables, and then its knockout. */
export function tableSheet(season: Season, standings: readonly Standing[], nameOf: NameOf): Sheet {
  const rows = divisionNumbers(season).flatMap((division): Row[] => [
    ...standings.filter((row) => row.division === division).map((row) => ({ ...row, note: noteOn(row) })),
    ...stagesIn(season, division)
      .filter((stage) => stagePlan(season, stage).format === 'knockout')
      .flatMap((stage) => knockoutRows(season, stage, nameOf)),
  ]);
  const divisionOf = ({ division }: Row): string | undefined => season.settings.divisions[division - 1]?.name;
  const isInParts = rows.some((row) => row.table && row.table !== divisionOf(row));
  const hasPenalties = standings.some(({ penalty }) => penalty.matchPoints + penalty.boardPoints > 0);
  const columns: Columns<Row> = {
    Division: divisionOf,
    ...(isInParts && { Table: ({ table }) => table }),
    ...FIGURES,
    ...(hasPenalties && PENALTIES),
    Note: ({ note }) => note,
  };
  return sheetOf('Table', columns, rows);
}

function noteOn({ hasWithdrawn, ahead }: Standing): string | null {
  return hasWithdrawn ? 'Withdrawn' : ahead && `Ahead ${ahead}`;
}

/** How far each team has got, the furthest first. They have ranks once the division has ended. */
function knockoutRows(season: Season, stage: SeasonStage, nameOf: NameOf): Row[] {
  const { division } = stage;
  const ending = endingOf(season, division);
  const ranks = new Map(ending?.ranking.map(({ team, rank }) => [team, rank]));
  const notes = new Map<string, string>();
  for (const [roundsLeft, { slots }] of bracketOf(season, stage).reverse().entries()) {
    for (const { home, away, winner } of slots.filter(({ thirdPlace }) => !thirdPlace)) {
      for (const team of [home, away]) {
        if (!team || notes.has(team)) continue;
        const state = winner === undefined ? 'Still in' : winner === team ? 'Won' : 'Went out';
        notes.set(team, `${state}: ${nameOfKnockoutRound(roundsLeft)}`);
      }
    }
  }
  return [...notes]
    .map(([team, note]) => ({ division, table: 'Knockout', rank: ranks.get(team), team: nameOf(team), note }))
    .sort((one, next) => (one.rank ?? notes.size) - (next.rank ?? notes.size));
}
