import { duration } from '../ui/wording';

/** Takes a clock as the schema or the events spell it. */
export function describeClock(clock: { readonly per: string; readonly seconds: number } | null): string {
  return clock ? `${duration(clock.seconds)} a ${clock.per.toLowerCase()}` : 'No clock';
}
