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
  'buchholz',
  'buchholz-cut-1',
  'sonneborn-berger',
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

export const SWISS_CHAIN: readonly Step[] = ['match-points', 'buchholz', 'spread', 'play-off', 'lots'];

/** A fixture, as a table sees it. */
export interface Meeting extends BySide<string> {
  readonly number: number;
  readonly round: number;
  readonly playOff: boolean;
  readonly result: FixtureResult | null;
}

export type Fortune = 'won' | 'drawn' | 'lost';

/** A Swiss round that a team was given, or allowed, without an opponent. A round robin's rest round is not one. */
export interface Bye {
  readonly round: number;
  readonly team: string;
  /** Whether the team asked to sit out, as against being the odd one. */
  readonly requested: boolean;
  readonly fortune: Fortune;
  readonly spread: number;
}

interface Withdrawal {
  readonly team: string;
  /** The latest round that had begun when it left. */
  readonly round: number;
  /** Struck from the table, with every result against it. */
  readonly struck: boolean;
}

/** Points taken off a team, from a round onwards. */
export interface Penalty {
  readonly team: string;
  readonly round: number;
  readonly matchPoints: number;
  readonly boardPoints: number;
}

export const PRIZES = ['title', 'promotion', 'qualification', 'relegation'] as const;
export type Prize = (typeof PRIZES)[number];

/** Something is won or lost between this place and the next. Places count from 1, and skip withdrawn teams. */
export interface DecidingPlace {
  readonly place: number;
  readonly decides: Prize;
}

/** All that a table is made from. */
export interface Stage {
  readonly format: 'round-robin' | 'swiss';
  /** With any that came late or withdrew. In a Swiss, a team with no fixture or bye in a round has missed it. */
  readonly teams: readonly string[];
  /** Those that count, played or not, with any of play-offs. */
  readonly fixtures: readonly Meeting[];
  readonly byes: readonly Bye[];
  /** Swiss rounds that have no fixtures yet. */
  readonly roundsToPair: number;
  readonly withdrawals: readonly Withdrawal[];
  readonly penalties: readonly Penalty[];
  /** In a fixture. A bye that is won wins them all. */
  readonly boards: number;
  /** What a forfeit adds to the winner's spread, and takes from the loser's. */
  readonly forfeitSpread: number;
  readonly matchPoints: Points;
  readonly chain: readonly Step[];
  readonly decidingPlaces: readonly DecidingPlace[];
  /** Every team, luckiest first, once the lots are drawn. */
  readonly lots: readonly string[] | null;
}

/** Unless it is told otherwise, a round robin on one board in which nothing went wrong and nothing is at stake. */
export function createStage(parts: Pick<Stage, 'teams' | 'fixtures'> & Partial<Stage>): Stage {
  return {
    format: 'round-robin',
    byes: [],
    roundsToPair: 0,
    withdrawals: [],
    penalties: [],
    boards: 1,
    forfeitSpread: 0,
    matchPoints: { win: 2, draw: 1, loss: 0 },
    chain: parts.format === 'swiss' ? SWISS_CHAIN : ROUND_ROBIN_CHAIN,
    decidingPlaces: [],
    lots: null,
    ...parts,
  };
}

/** The odd team's bye, which is a win. */
export function swissBye(round: number, team: string, spread = 0): Bye {
  return { round, team, requested: false, fortune: 'won', spread };
}

/** Whether a team that leaves a round robin now has played fewer than half of its fixtures. */
export function isStruck(team: string, fixtures: readonly Meeting[]): boolean {
  const own = fixtures.filter(({ home, away, playOff }) => !playOff && (home === team || away === team));
  return own.filter(({ result }) => result).length < own.length / 2;
}

/** The ordinary rounds that have been paired, in order. */
export function pairedRounds({ fixtures, byes }: Stage): number[] {
  const rounds = [...fixtures.filter(({ playOff }) => !playOff), ...byes].map(({ round }) => round);
  return [...new Set(rounds)].sort((one, next) => one - next);
}

/** The stage as it was when a round ended. */
export function afterRound(stage: Stage, last: number): Stage {
  const isPast = ({ round }: { round: number }): boolean => round <= last;
  if (stage.fixtures.every(isPast) && stage.byes.every(isPast)) return stage;
  const earlier = {
    ...stage,
    byes: stage.byes.filter(isPast),
    withdrawals: stage.withdrawals.filter(isPast),
    penalties: stage.penalties.filter(isPast),
    lots: null,
  };
  if (stage.format === 'round-robin') {
    const fixtures = stage.fixtures.map((fixture) =>
      isPast(fixture) ? fixture : { ...fixture, result: null },
    );
    return { ...earlier, fixtures };
  }
  const unpaired = pairedRounds(stage).filter((round) => round > last).length;
  return { ...earlier, fixtures: stage.fixtures.filter(isPast), roundsToPair: stage.roundsToPair + unpaired };
}

export function among<Fixture extends BySide<string>>(
  teams: readonly string[],
  fixtures: readonly Fixture[],
): Fixture[] {
  const members = new Set(teams);
  return fixtures.filter(({ home, away }) => members.has(home) && members.has(away));
}

/** The same for two teams whichever is at home. */
export function pairKey({ home, away }: BySide<string>): string {
  return JSON.stringify([home, away].sort());
}
