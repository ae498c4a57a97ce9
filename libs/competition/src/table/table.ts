import { rank, type Lead, type Placing, type Tie } from './ranking';
import type { DecidingPlace, Stage } from './stage';
import { ordinaryFixtures } from './steps';
import { tally, type Tally } from './tally';

const FORM_LENGTH = 5;

export interface TableRow extends Placing, Omit<Tally, 'results'> {
  /** Level teams share a rank: 1, 2, 2, 4. */
  readonly rank: number;
  /** The last few results, oldest first. */
  readonly form: Tally['results'];
  readonly decides: DecidingPlace['decides'] | null;
}

export function table(stage: Stage): TableRow[] {
  const fixtures = ordinaryFixtures(stage);
  return rank(stage).map((placing, index, placings) => {
    const { results, ...figures } = tally(placing.team, fixtures, stage.matchPoints);
    return {
      ...placing,
      ...figures,
      rank: placings.slice(0, index).findLastIndex(({ lead }) => lead) + 2,
      form: results.slice(-FORM_LENGTH),
      decides: stage.decidingPlaces.find(({ place }) => place === index + 1)?.decides ?? null,
    };
  });
}

/** The ties that the present results call a play-off for, whether or not it has been played. */
export function ties(stage: Stage): Tie[] {
  return [...new Set(rank(stage).flatMap(({ tie }) => tie ?? []))];
}

/** Such as "on board points, 9½ to 8". */
export function describeLead({ step, measure, value, nextValue }: Lead): string {
  if (step === 'lots') return 'on the drawing of lots';
  return `on ${measure}, ${formatPoints(value)} to ${formatPoints(nextValue)}`;
}

/** Halves as players write them. */
export function formatPoints(points: number): string {
  return String(points)
    .replace(/(^0)?\.5$/, '½')
    .replace('-', '−');
}
