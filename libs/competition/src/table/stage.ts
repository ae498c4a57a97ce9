import type { BySide, FixtureResult, Points } from '../result';

export const STEPS = [
  'match-points',
  'board-points',
  'wins',
  'spread',
  'scored',
  'head-to-head',
  'head-to-head-spread',
  'head-to-head-scored',
  'play-off',
  'lots',
] as const;
export type Step = (typeof STEPS)[number];

export const ROUND_ROBIN_CHAIN: readonly Step[] = [
  'match-points',
  'play-off',
  'board-points',
  'head-to-head',
  'spread',
  'lots',
];

/** A fixture, as a table sees it. */
export interface Meeting extends BySide<string> {
  readonly number: number;
  readonly round: number;
  readonly playOff: boolean;
  readonly result: FixtureResult | null;
}

/** Something is won or lost between this place, counted from 1, and the next. */
export interface DecidingPlace {
  readonly place: number;
  readonly decides: 'title';
}

/** All that a table is made from. */
export interface Stage {
  readonly teams: readonly string[];
  /** Those that count, played or not, with any of play-offs. */
  readonly fixtures: readonly Meeting[];
  readonly matchPoints: Points;
  readonly chain: readonly Step[];
  readonly decidingPlaces: readonly DecidingPlace[];
  /** Every team, luckiest first, once the lots are drawn. */
  readonly lots: readonly string[] | null;
}

/** The stage as it was when a round ended. */
export function afterRound(stage: Stage, round: number): Stage {
  return {
    ...stage,
    fixtures: stage.fixtures.map((fixture) =>
      fixture.round > round ? { ...fixture, result: null } : fixture,
    ),
    lots: stage.fixtures.some((fixture) => fixture.round > round) ? null : stage.lots,
  };
}

export function among<Fixture extends BySide<string>>(
  teams: readonly string[],
  fixtures: readonly Fixture[],
): Fixture[] {
  return fixtures.filter(({ home, away }) => teams.includes(home) && teams.includes(away));
}

export function haveAllMet(teams: readonly string[], fixtures: readonly Meeting[]): boolean {
  const met = among(teams, fixtures).filter(({ result }) => result);
  return new Set(met.map(pairKey)).size === (teams.length * (teams.length - 1)) / 2;
}

/** The same for two teams whichever is at home. */
export function pairKey({ home, away }: BySide<string>): string {
  return JSON.stringify([home, away].sort());
}
