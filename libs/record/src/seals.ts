import { firstUnkept } from '@spellkeeper/chance';
import { faultAt, type Fault } from './fault';

interface Sealing {
  readonly version: number;
  readonly type: string;
  readonly body: Readonly<Record<string, unknown>> | null;
}

/** The events that commit to a seed: a game's first, and one for each time that it was restored from a backup. */
export function sealsIn(events: readonly Sealing[]): Sealing[] {
  return events.filter(({ type }, place) => place === 0 || type === 'SeedRenewed');
}

/** The first seal that a revealed seed does not fit. */
export function brokenSeal(events: readonly Sealing[], seed: unknown): Sealing | undefined {
  const seals = sealsIn(events);
  if (typeof seed !== 'string') return seals[0];
  return seals[
    firstUnkept(
      seed,
      seals.map(({ body }) => body?.commitment),
    )
  ];
}

/** What is wrong with the seed that a game's end reveals, if anything. */
export function seedFault(events: readonly Sealing[], ended: Sealing): Fault | null {
  const seal = brokenSeal(events, ended.body?.seed);
  return seal
    ? faultAt(ended, 'wrong-seed', `reveals a seed that is not the one sealed in event ${seal.version}.`)
    : null;
}
