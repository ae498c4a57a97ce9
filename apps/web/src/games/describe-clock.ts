import { duration } from '../ui/wording';
import { factsOf } from './game-facts';

/** Takes a clock as the schema or the events spell it. */
export function describeClock(
  clock: { readonly per: string; readonly seconds: number } | null,
  rules = 'wxyzaerds',
): string {
  if (!clock) return 'No clock';
  return `${duration(clock.seconds)} a ${clock.per.toLowerCase() === 'game' ? 'game' : factsOf(rules).turn}`;
}
