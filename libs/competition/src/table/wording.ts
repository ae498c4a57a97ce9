import { OVER_WITHDRAWN, type Lead } from './ranking';

/** Such as "on board points, 9½ to 8". */
export function describeLead({ step, measure, value, nextValue }: Lead): string {
  if (step === 'lots') return 'on the drawing of lots';
  if (measure === OVER_WITHDRAWN.measure) return 'as a team that has withdrawn enters no play-off';
  return `on ${measure}, ${formatPoints(value)} to ${formatPoints(nextValue)}`;
}

/** Halves as players write them. */
export function formatPoints(points: number): string {
  return String(points)
    .replace(/(\b0)?\.5$/, '½')
    .replace('-', '−');
}
