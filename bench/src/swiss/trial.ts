import { randomUUID } from 'node:crypto';
import { pairSwiss } from '@spellkeeper/competition';
import { withChild, type Child } from '../child';
import type { Pairer } from '../peer-processes';
import type { Trial } from '../trials';
import { lateRound } from './field';
import { faultsOf, isAsGood } from './quality';

const ENTRANTS = 1_000;
const WARM_UP_ENTRANTS = 100;

/** New every time, so that nothing can be tuned to the fields. Both sides pair the same one in each run. */
const SEED = randomUUID();

/** Times one side's pairing of a late round, and fails if it is better than ours. */
export function swissTrial(bundle: 'swiss' | 'tournament-pairings'): Trial {
  let run = 0;
  return () => {
    const seed = `${SEED}/${++run}`;
    const request = lateRound(ENTRANTS, seed);
    return withChild(bundle, async (child: Child<Pairer>) => {
      await child.call('pair', lateRound(WARM_UP_ENTRANTS, seed));
      const cpuBefore = await child.cpuMicroseconds();
      const start = performance.now();
      const pairs = await child.call('pair', request);
      const perSecond = 1000 / (performance.now() - start);
      const cpu = (await child.cpuMicroseconds()) - cpuBefore;

      const faults = faultsOf(request, pairs);
      console.error(`${bundle}, with the seed ${seed}: ${JSON.stringify(faults)}`);
      if (bundle !== 'swiss' && !isAsGood(faultsOf(request, pairSwiss(request).pairs), faults)) {
        throw new Error(`Our pairings are worse than those of ${bundle}.`);
      }
      return { perSecond, p50: null, p99: null, cpu };
    });
  };
}
