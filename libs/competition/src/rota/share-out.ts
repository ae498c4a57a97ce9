import { at } from '@spellkeeper/decider';

/** How well a team suits a duty, best first. Each drawback outweighs any number of the lesser ones. */
export const SUITS = { well: 0, playing: 1, sameClub: 1e5, never: Infinity } as const;
const UNEVEN = 1e10;
/** Duties times teams. Past this there is so much choice that earlier duties need not be reconsidered. */
const MOST_AT_ONCE = 500_000;

export interface Vacancies<Duty, Team> {
  readonly duties: readonly Duty[];
  readonly teams: readonly Team[];
  /** How many duties the team has already. They stay as they are, and count towards evenness. */
  given(team: Team): number;
  /** A sum of `SUITS`. It is asked for a duty once, and then for every team. */
  drawbacks(duty: Duty): (team: Team) => number;
  /** Whether the team can add this duty to those that it is being given. */
  fits?(team: Team, duty: Duty, others: readonly Duty[]): boolean;
}

interface Offer<Duty> {
  readonly duty: Duty;
  readonly drawbacks: readonly number[];
  taker: number;
}

interface Taker<Duty, Team> {
  readonly index: number;
  readonly team: Team;
  offers: Offer<Duty>[];
  /** Those that it can still hand on. */
  open: Offer<Duty>[];
  load: number;
  /** Allowing for prices, no hand-over costs less than nothing, so a search can stop at the first cheapest way. */
  price: number;
  /** In the present search: the cheapest way yet found to give it one more duty, and which duty that is. */
  cost: number;
  via: Offer<Duty> | null;
  settled: boolean;
}

/**
 * The team for each duty, or null where none can serve: the evenest share, and of those the one with the least drawbacks.
 * Picking duty by duty can leave the last ones with only busy teams, so each new duty may start a chain of hand-overs.
 * The cheapest chain keeps the whole plan the cheapest there is: this is the method of successive shortest paths.
 */
export function shareOut<Duty, Team>(vacancies: Vacancies<Duty, Team>): (Team | null)[] {
  const { duties, teams, given, drawbacks } = vacancies;
  const takers = teams.map((team, index): Taker<Duty, Team> => ({
    index,
    team,
    offers: [],
    open: [],
    load: given(team),
    price: 0,
    cost: Infinity,
    via: null,
    settled: false,
  }));
  const batch = Math.ceil(duties.length / Math.ceil((duties.length * teams.length) / MOST_AT_ONCE));
  const offers = duties.map((duty, index) => {
    if (index % batch === 0) for (const taker of takers) Object.assign(taker, { open: [], price: 0 });
    const offer = { duty, drawbacks: teams.map(drawbacks(duty)), taker: -1 };
    const last = cheapestChain(offer, takers, vacancies);
    if (last) handOver(last, takers);
    return offer;
  });
  return offers.map(({ taker }) => teams[taker] ?? null);
}

/** Dijkstra's search. It gives the team that ends up with one duty more, and each `via` leads back from there. */
function cheapestChain<Duty, Team>(
  first: Offer<Duty>,
  takers: readonly Taker<Duty, Team>[],
  { fits }: Vacancies<Duty, Team>,
): Taker<Duty, Team> | null {
  let last: Taker<Duty, Team> | null = null;
  let total = Infinity;

  function offerRound(offer: Offer<Duty>, soFar: number): void {
    for (const taker of takers) {
      const cost = soFar + (offer.drawbacks[taker.index] ?? SUITS.never) - taker.price;
      if (cost >= taker.cost || cost >= total || taker.settled) continue;
      if (fits && !fits(taker.team, offer.duty, dutiesOf(taker))) continue;
      taker.cost = cost;
      taker.via = offer;
      const keeping = cost + taker.price + taker.load * UNEVEN;
      if (keeping < total) [last, total] = [taker, keeping];
    }
  }

  for (const taker of takers) {
    taker.cost = Infinity;
    taker.settled = false;
  }
  offerRound(first, 0);
  for (let next = nearest(takers, total); next; next = nearest(takers, total)) {
    next.settled = true;
    for (const offer of next.open) {
      if (next.cost < total) offerRound(offer, next.cost + next.price - at(offer.drawbacks, next.index));
    }
  }
  if (last) for (const taker of takers) taker.price += Math.min(0, taker.cost - total);
  return last;
}

/** A team with no duty to hand on leads nowhere. */
function nearest<Duty, Team>(takers: readonly Taker<Duty, Team>[], limit: number): Taker<Duty, Team> | null {
  let found = null;
  for (const taker of takers) {
    if (taker.cost < (found?.cost ?? limit) && !taker.settled && taker.open.length > 0) found = taker;
  }
  return found;
}

function handOver<Duty, Team>(last: Taker<Duty, Team>, takers: readonly Taker<Duty, Team>[]): void {
  last.load += 1;
  for (let taker: typeof last | undefined = last; taker?.via;) {
    const offer: Offer<Duty> = taker.via;
    const giver: typeof last | undefined = takers[offer.taker];
    for (const list of ['offers', 'open'] as const) {
      if (giver) giver[list] = giver[list].filter((other) => other !== offer);
      taker[list].push(offer);
    }
    offer.taker = taker.index;
    taker = giver;
  }
}

function dutiesOf<Duty, Team>({ offers }: Taker<Duty, Team>): Duty[] {
  return offers.map(({ duty }) => duty);
}
