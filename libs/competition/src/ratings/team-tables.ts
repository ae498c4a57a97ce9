import { sum } from '@spellkeeper/decider';
import { otherSide, pointsFor, SIDES, type Points, type Side } from '../result';
import { grouped } from './groups';
import type { Entry, PlayedFixture, PlayedSeason } from './played';
import { ranked, type Ranked } from './ranked';
import { tallyOf, type Outcome, type Tally } from './tally';

/** Seasons can set their own match points, so tables that span seasons use these. */
export const USUAL_MATCH_POINTS: Points = { win: 2, draw: 1, loss: 0 };

/** One team's part in one fixture. */
export interface Showing extends Entry {
  readonly fixture: PlayedFixture;
  readonly side: Side;
  readonly against: Entry;
  readonly outcome: Outcome;
}

export interface TeamLine {
  /** The team's or the club's. */
  readonly id: string;
  /** How many teams it stands for. */
  readonly teams: number;
  readonly tally: Tally;
  readonly matchPoints: number;
  readonly matchPointsAFixture: number;
  readonly boardPoints: number;
}

export function showingsIn({ fixtures }: PlayedSeason): Showing[] {
  return fixtures.flatMap((fixture) =>
    SIDES.map((side) => {
      const { entries, verdict } = fixture;
      const outcome = verdict === side ? 'won' : verdict === 'draw' ? 'drawn' : 'lost';
      return { ...entries[side], fixture, side, against: entries[otherSide(side)], outcome };
    }),
  );
}

/** Play-offs are left out, since only some teams get to play them. */
function linesOf(
  by: keyof Entry,
  showings: readonly Showing[],
  { matchPoints: points, penalties }: Pick<PlayedSeason, 'matchPoints' | 'penalties'>,
): TeamLine[] {
  const ordinary = showings.filter(({ fixture }) => !fixture.playOff);
  return [...grouped(ordinary, (showing) => showing[by])].map(([id, own]) => {
    const earned = sum(own.map(({ fixture, side }) => pointsFor(fixture.verdict, points)[side]));
    const teams = new Set(own.map(({ team }) => team));
    const docked = penalties.filter(({ team }) => teams.has(team));
    const matchPoints = earned - sum(docked.map((penalty) => penalty.matchPoints));
    return {
      id,
      teams: teams.size,
      tally: tallyOf(own),
      matchPoints,
      matchPointsAFixture: matchPoints / own.length,
      boardPoints: sum(own.map(({ fixture, side }) => fixture.boardPoints[side])),
    };
  });
}

type Scoring = Parameters<typeof linesOf>[2];

export function teamTable(showings: readonly Showing[], scoring: Scoring): Ranked<TeamLine>[] {
  return ranked(
    linesOf('team', showings, scoring),
    ({ matchPoints }) => matchPoints,
    ({ matchPointsAFixture }) => matchPointsAFixture,
    ({ boardPoints }) => boardPoints,
  );
}

/** Every figure is for a fixture, so that a club's size is no advantage. */
export function clubTable(showings: readonly Showing[], scoring: Scoring): Ranked<TeamLine>[] {
  return ranked(
    linesOf('club', showings, scoring),
    ({ matchPointsAFixture }) => matchPointsAFixture,
    ({ boardPoints, tally }) => boardPoints / tally.played,
  );
}
