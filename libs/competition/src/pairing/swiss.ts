import { createChance, type Chance } from '@spellkeeper/chance';
import { sum } from '@spellkeeper/decider';
import type { BySide } from '../result';
import type { PairedRound } from './berger';
import { cheapestPairs } from './matching/cheapest-pairs';
import type { SwissEntrant, SwissRequest } from './swiss-request';

interface Candidate extends Omit<SwissEntrant, 'sides'> {
  /** In the table, from 0. */
  readonly place: number;
  /** How often it has met the team in each place. */
  readonly meetings: Uint8Array;
  /** Above 0 if it is due to be away, and below if at home. */
  readonly lean: number;
}

/**
 * Pairs a Swiss round. Each aim yields only to those before it: no second bye; no rematch; the bye to the lowest
 * team that has missed no round; scores close; sides balanced. The seed chooses among equally good pairings.
 */
export function pairSwiss({ seed, round, entrants }: SwissRequest): PairedRound<string> {
  const chance = createChance(seed, [String(round)]);
  const field = chance.shuffle('order', candidatesOf(entrants));
  const resting = field.length % 2 === 1 ? chooseBye(field) : null;
  const playing = field.filter((candidate) => candidate !== resting);
  const pairs = cheapestPairs(playing, pairCosts(playing))
    .sort((pair, next) => topPlace(pair) - topPlace(next))
    .map(([one, other]) => chooseSides(one, other, chance));
  return { pairs, resting: resting?.team ?? null };
}

function candidatesOf(entrants: readonly SwissEntrant[]): Candidate[] {
  const places = new Map(entrants.map(({ team }, place) => [team, place]));
  return entrants.map((entrant, place) => {
    const meetings = new Uint8Array(entrants.length);
    for (const met of entrant.opponents.flatMap((team) => places.get(team) ?? [])) {
      meetings[met] = (meetings[met] ?? 0) + 1;
    }
    // Spelt out: these are read millions of times, and objects made by spreading are slower to read.
    const { team, matchPoints, opponents, byes, missedRound } = entrant;
    return { team, matchPoints, opponents, byes, missedRound, place, meetings, lean: leanOf(entrant) };
  });
}

/** Chiefly how many more times it has been at home than away, and a little where it was last. */
function leanOf({ sides }: SwissEntrant): number {
  const signs = sides.map((side) => (side === 'home' ? 1 : -1));
  return 4 * sum(signs) + (signs.at(-1) ?? 0);
}

function timesMet(one: Candidate, other: Candidate): number {
  return one.meetings[other.place] ?? 0;
}

/** The bye is one more opponent, in a pairing that cares only about rematches and who deserves it. */
function chooseBye(field: readonly Candidate[]): Candidate | null {
  const fewest = Math.min(...field.map(({ byes }) => byes));
  const rematch = 2 * field.length;
  const secondBye = rematch * (1 + sum(field.map(({ opponents }) => opponents.length)));
  const byeCost = ({ byes, missedRound, place }: Candidate): number =>
    (byes > fewest ? secondBye : 0) + (missedRound ? field.length : 0) + (field.length - 1 - place);
  const pairs = cheapestPairs([null, ...field], (one, other) => {
    if (one && other) return rematch * timesMet(one, other);
    const resting = one ?? other;
    return resting ? byeCost(resting) : 0;
  });
  return pairs.find(([one]) => !one)?.[1] ?? null;
}

/** Each aim's unit is more than the lesser aims can add up to over the whole round. */
function pairCosts(field: readonly Candidate[]): (one: Candidate, other: Candidate) => number {
  const pairs = field.length / 2;
  const scores = field.map(({ matchPoints }) => matchPoints);
  const gapUnit = 1 + pairs * Math.max(...field.map(({ lean }) => Math.abs(lean)));
  const rematchUnit = gapUnit * (1 + pairs * gapCost(Math.max(...scores), Math.min(...scores)));
  return (one, other) =>
    rematchUnit * timesMet(one, other) +
    gapUnit * gapCost(one.matchPoints, other.matchPoints) +
    clash(one, other);
}

/** In half points, and squared, so that two small gaps are better than one large. */
function gapCost(score: number, otherScore: number): number {
  const gap = Math.round(2 * Math.abs(score - otherScore));
  return gap * gap;
}

/** Where both are due the same side, the one that is less due goes without. */
function clash({ lean }: Candidate, other: Candidate): number {
  return lean * other.lean > 0 ? Math.min(Math.abs(lean), Math.abs(other.lean)) : 0;
}

function topPlace(pair: readonly Candidate[]): number {
  return Math.min(...pair.map(({ place }) => place));
}

function chooseSides(one: Candidate, other: Candidate, chance: Chance): BySide<string> {
  const atHome = one.lean === other.lean ? chance.below(`side/${one.place}`, 2) === 0 : one.lean < other.lean;
  return atHome ? { home: one.team, away: other.team } : { home: other.team, away: one.team };
}
