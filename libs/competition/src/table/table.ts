import { sum } from '@spellkeeper/decider';
import { rank, rankSheet, type Placing, type Tie } from './ranking';
import { Scoresheet, type Figure } from './scoresheet';
import { reachAmong, type Reach } from './settled';
import type { Fortune, Prize, Stage, Step } from './stage';
import { measuresOf, type Working } from './steps';
import { totalOf } from './terms';

const FORM_LENGTH = 5;

/** The steps whose figures a reader cannot see in a table's usual columns. */
const WEIGHED: readonly Step[] = ['buchholz', 'buchholz-cut-1', 'sonneborn-berger'];

/** How a team stands with one deciding place. */
interface Prospect {
  readonly decides: Prize;
  /** Whether it would take the title, go up, go through or go down, if the table ended as it stands. */
  readonly holds: boolean;
  /** Whether it is sure to stay on its side of the line. */
  readonly settled: boolean;
}

interface Totals extends Readonly<Record<Fortune, number>> {
  /** With forfeits and byes. */
  readonly played: number;
  /** After penalties, as are board points. */
  readonly matchPoints: number;
  readonly boardPoints: number;
  readonly scored: number;
  readonly spread: number;
  /** All that has been taken off. */
  readonly penalty: { readonly matchPoints: number; readonly boardPoints: number };
  /** The last few fixtures' results, oldest first. */
  readonly form: readonly { readonly fixture: number; readonly fortune: Fortune }[];
}

export interface TableRow extends Placing, Totals {
  /** Level teams share a rank: 1, 2, 2, 4. */
  readonly rank: number;
  readonly withdrawn: boolean;
  /** What the line under this row decides. Of several, the one that is listed last. */
  readonly decides: Prize | null;
  /** Its figure on each step of the chain that weighs opponents. */
  readonly tieBreaks: readonly Working[];
  /** Whether no result to come can change its rank. A ruling, a penalty or a change of entrants still could. */
  readonly settled: boolean;
  /** One for each deciding place, and none for a team that has withdrawn. */
  readonly prospects: readonly Prospect[];
}

/** A row for each team but the struck, from the top. */
export function table(stage: Stage): TableRow[] {
  const sheet = new Scoresheet(stage);
  const placings = rankSheet(sheet);
  const ranks = reachAmong(() => true, placings, sheet);
  const places =
    stage.withdrawals.length > 0 ? reachAmong((team) => !sheet.hasWithdrawn(team), placings, sheet) : ranks;
  const weighed = measuresOf(
    stage.chain.filter((step) => WEIGHED.includes(step)),
    sheet.teams,
    sheet,
  );

  let shared = 1;
  let place = 0;
  return placings.map((placing, index) => {
    const { team } = placing;
    const withdrawn = sheet.hasWithdrawn(team);
    if (placings[index - 1]?.lead) shared = index + 1;
    if (!withdrawn) place++;
    const line = withdrawn
      ? undefined
      : stage.decidingPlaces.findLast((deciding) => deciding.place === place);
    return {
      ...placing,
      ...totalsOf(team, sheet),
      rank: shared,
      withdrawn,
      decides: line?.decides ?? null,
      tieBreaks: weighed.map((measure) => measure(team)),
      settled: ranks.get(team)?.best === ranks.get(team)?.worst,
      prospects: prospectsOf(place, places.get(team), stage),
    };
  });
}

function totalsOf(team: string, sheet: Scoresheet): Totals {
  const outings = sheet.outings(team);
  const count = (wanted: Fortune): number => outings.filter(({ fortune }) => fortune === wanted).length;
  const total = (figure: Figure): number => totalOf(sheet.terms(team, figure));
  const penalties = sheet.stage.penalties.filter((penalty) => penalty.team === team);
  return {
    played: outings.filter(({ fortune }) => fortune).length,
    won: count('won'),
    drawn: count('drawn'),
    lost: count('lost'),
    matchPoints: sheet.matchPoints(team),
    boardPoints: total('boardPoints'),
    scored: total('scored'),
    spread: total('spread'),
    penalty: {
      matchPoints: sum(penalties.map(({ matchPoints }) => matchPoints)),
      boardPoints: sum(penalties.map(({ boardPoints }) => boardPoints)),
    },
    form: outings
      .flatMap(({ fixture, fortune }) => (fixture !== null && fortune ? { fixture, fortune } : []))
      .slice(-FORM_LENGTH),
  };
}

function prospectsOf(place: number, reach: Reach | undefined, { decidingPlaces }: Stage): Prospect[] {
  if (!reach) return [];
  return decidingPlaces.map(({ place: line, decides }) => ({
    decides,
    holds: decides === 'relegation' ? place > line : place <= line,
    settled: reach.worst <= line || line < reach.best,
  }));
}

/** The ties that the present results call a play-off for, whether or not it has been played. */
export function ties(stage: Stage): Tie[] {
  return [...new Set(rank(stage).flatMap(({ tie }) => tie ?? []))];
}
