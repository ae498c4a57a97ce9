import { at } from '@spellkeeper/decider';
import { seedBracket } from '../pairing/bracket';
import { groupCount, type StagePlan } from './format';

export interface Qualifier {
  readonly team: string;
  readonly group: number;
  readonly place: number;
}

/** Deals seeds to the groups forwards and then back, so that the groups are about as strong as each other. */
export function intoGroups(seeds: readonly string[], plan: StagePlan): string[][] {
  const count = groupCount(plan);
  const groupOf = (seed: number): number =>
    Math.min(seed % (2 * count), 2 * count - 1 - (seed % (2 * count)));
  return Array.from({ length: count }, (_, group) => seeds.filter((_, seed) => groupOf(seed) === group));
}

/** The groups' winners first, then the runners-up, and so on. */
export function seedQualifiers(qualifiers: readonly Qualifier[], next: StagePlan): string[][] {
  const seeds = qualifiers.toSorted((one, other) => one.place - other.place || one.group - other.group);
  const teams = (next.format === 'knockout' ? keptApart(seeds) : seeds).map(({ team }) => team);
  return intoGroups(teams, next);
}

/** Two from one group do not meet again at once, if the lower can change seeds with a team that finished as high. */
function keptApart(qualifiers: readonly Qualifier[]): Qualifier[] {
  const seeds = [...qualifiers];
  const opponents = new Map<number, number>();
  for (const { home, away } of seedBracket([...seeds.keys()])) {
    if (away !== null) opponents.set(away, home).set(home, away);
  }
  const clashes = (seed: number, { group }: Qualifier): boolean =>
    seeds[opponents.get(seed) ?? -1]?.group === group;
  for (const seed of [...seeds.keys()].reverse()) {
    const own = at(seeds, seed);
    if (!clashes(seed, own)) continue;
    const swap = seeds.findLastIndex(
      (other, index) => other.place === own.place && !clashes(seed, other) && !clashes(index, own),
    );
    if (swap !== -1) [seeds[seed], seeds[swap]] = [at(seeds, swap), own];
  }
  return seeds;
}
