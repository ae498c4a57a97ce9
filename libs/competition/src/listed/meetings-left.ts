import { cheapestPairs } from '../pairing/matching/cheapest-pairs';
import type { BySide } from '../result';
import { pairKey } from '../table/stage';
import type { Pairing } from './draw';

type Pair = BySide<string>;

/**
 * The fixtures that would make one group's list a whole round robin. They fill the listed rounds wherever both teams
 * are free, and then rounds of their own.
 */
export function meetingsLeft(
  division: number,
  teams: readonly string[],
  listed: readonly Pairing[],
  times: number,
): Pairing[] {
  const owed = new Map(
    teams.flatMap((home, index) => teams.slice(index + 1).map((away) => [pairKey({ home, away }), times])),
  );
  const all: Pairing[] = [];
  const owes = (pair: Pair): boolean => (owed.get(pairKey(pair)) ?? 0) > 0;
  const book = (pairing: Pairing): void => {
    all.push(pairing);
    owed.set(pairKey(pairing), (owed.get(pairKey(pairing)) ?? 0) - 1);
  };
  listed.forEach(book);

  for (let round = 1; [...owed.values()].some((left) => left > 0); round++) {
    const busy = all.flatMap((pairing) => (pairing.round === round ? [pairing.home, pairing.away] : []));
    const free = teams.filter((team) => !busy.includes(team));
    // Those with most still to play go first, which keeps the season short.
    const met = new Map(free.map((home) => [home, teams.filter((away) => !owes({ home, away })).length]));
    const costOf = (home: string | null, away: string | null): number =>
      home && away && owes({ home, away }) ? (met.get(home) ?? 0) + (met.get(away) ?? 0) : teams.length ** 2;
    for (const [home, away] of cheapestPairs(free.length % 2 === 0 ? free : [...free, null], costOf)) {
      if (home && away && owes({ home, away })) book({ division, round, ...fairerWay({ home, away }, all) });
    }
  }
  return all.slice(listed.length);
}

/** A return fixture is at the other home. A first one is at that of the team which has hosted less. */
function fairerWay({ home, away }: Pair, booked: readonly Pair[]): Pair {
  const first = booked.find((pair) => [home, away].includes(pair.home) && [home, away].includes(pair.away));
  if (first) return { home: first.away, away: first.home };
  const hosted = (team: string): number => booked.filter((pair) => pair.home === team).length;
  return hosted(home) <= hosted(away) ? { home, away } : { home: away, away: home };
}
