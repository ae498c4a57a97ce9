import { otherSide, pointsFor, sum, type Points, type Side, type Verdict } from '../result';
import type { Meeting } from './stage';

export type Fortune = 'won' | 'drawn' | 'lost';

/** What one team has made of some fixtures. */
export interface Tally extends Readonly<Record<Fortune, number>> {
  readonly played: number;
  readonly matchPoints: number;
  readonly boardPoints: number;
  readonly scored: number;
  readonly spread: number;
  /** In the order of the fixtures. */
  readonly results: readonly { readonly fixture: number; readonly fortune: Fortune }[];
}

export function tally(team: string, fixtures: readonly Meeting[], points: Points): Tally {
  const played = fixtures
    .filter(({ home, away }) => home === team || away === team)
    .flatMap(({ number, home, result }) => {
      const side: Side = home === team ? 'home' : 'away';
      return result ? [{ ...result, side, fixture: number }] : [];
    });
  const results = played.map(({ fixture, verdict, side }) => ({
    fixture,
    fortune: fortuneOf(side, verdict),
  }));
  const count = (wanted: Fortune): number => results.filter(({ fortune }) => fortune === wanted).length;
  const scored = sum(played.map(({ gamePoints, side }) => gamePoints[side]));
  return {
    played: played.length,
    won: count('won'),
    drawn: count('drawn'),
    lost: count('lost'),
    matchPoints: sum(played.map(({ verdict, side }) => pointsFor(verdict, points)[side])),
    boardPoints: sum(played.map(({ boardPoints, side }) => boardPoints[side])),
    scored,
    spread: scored - sum(played.map(({ gamePoints, side }) => gamePoints[otherSide(side)])),
    results,
  };
}

function fortuneOf(side: Side, verdict: Verdict): Fortune {
  if (verdict === 'draw') return 'drawn';
  return verdict === side ? 'won' : 'lost';
}
