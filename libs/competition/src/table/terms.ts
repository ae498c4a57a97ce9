import { sum } from '@spellkeeper/decider';
import type { Outing, OutingKind } from './outings';
import type { Penalty } from './stage';

/** One of the numbers that a team's figure adds up from. */
export interface Term extends Pick<Outing, 'round' | 'fixture' | 'opponent' | 'fortune'> {
  readonly kind: OutingKind | 'penalty';
  readonly value: number;
  /** Shown, but left out of the sum. */
  readonly cut: boolean;
  /** For the steps that weigh opponents. */
  readonly strength: Strength | null;
}

/** What an opponent counts for. */
export interface Strength {
  readonly matchPoints: number;
  /** For an unplayed Swiss round, the opponent is imagined, and has the team's own match points. */
  readonly standIn: boolean;
  /** The opponent's last rounds, in which it took no part, and which count as draws here. */
  readonly roundsAsDraws: number;
  /** What it is multiplied by: the match points taken from the opponent. Null for Buchholz. */
  readonly times: number | null;
}

export function termOf(outing: Outing, value: number, strength: Strength | null = null): Term {
  const { kind, round, fixture, opponent, fortune } = outing;
  return { kind, round, fixture, opponent, fortune, value, cut: false, strength };
}

export function penaltyTerm({ round }: Penalty, points: number): Term {
  const unplayed = { fixture: null, opponent: null, fortune: null, strength: null };
  return { kind: 'penalty', round, ...unplayed, value: -points, cut: false };
}

/** Rounded, so that tenths which should be level are. */
export function totalOf(terms: readonly Term[]): number {
  return Math.round(sum(terms.map(({ cut, value }) => (cut ? 0 : value))) * 1e6) / 1e6 || 0;
}
