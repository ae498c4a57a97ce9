import { BOARD_POINTS, otherSide, pointsFor, SIDES, type Points, type Side, type Verdict } from '../result';
import { pairedRounds, type Bye, type Fortune, type Meeting, type Stage } from './stage';

/** `awaited` is a fixture with no result yet, and `missed` a Swiss round in which a team was not paired. */
export type OutingKind = 'played' | 'forfeit' | 'bye' | 'requested-bye' | 'missed' | 'awaited';

/** What one round was for one team. */
export interface Outing {
  readonly kind: OutingKind;
  readonly round: number;
  readonly fixture: number | null;
  readonly opponent: string | null;
  readonly side: Side | null;
  readonly fortune: Fortune | null;
  readonly matchPoints: number;
  readonly boardPoints: number;
  readonly scored: number;
  readonly spread: number;
}

/** Each team's, oldest first. */
export type Outings = ReadonlyMap<string, readonly Outing[]>;

const NOTHING = { fortune: null, matchPoints: 0, boardPoints: 0, scored: 0, spread: 0 };
const ALONE = { fixture: null, opponent: null, side: null };

/** A stage's ordinary rounds. A struck team is left out, and so is every fixture against it. */
export function outingsOf(stage: Stage): Outings {
  const outings = meetingsOf(stage, { playOff: false });
  for (const bye of stage.byes) outings.get(bye.team)?.push(byeOuting(bye, stage));
  const due = stage.format === 'swiss' ? pairedRounds(stage) : [];
  for (const own of outings.values()) {
    const paired = new Set(own.map(({ round }) => round));
    for (const round of due)
      if (!paired.has(round)) own.push({ kind: 'missed', round, ...ALONE, ...NOTHING });
    own.sort((one, next) => one.round - next.round);
  }
  return outings;
}

export function meetingsOf(stage: Stage, { playOff }: Pick<Meeting, 'playOff'>): Map<string, Outing[]> {
  const outings = new Map(stage.teams.map((team): [string, Outing[]] => [team, []]));
  for (const { team, struck } of stage.withdrawals) if (struck) outings.delete(team);
  for (const fixture of stage.fixtures) {
    if (fixture.playOff !== playOff || !outings.has(fixture.home) || !outings.has(fixture.away)) continue;
    for (const side of SIDES) outings.get(fixture[side])?.push(fixtureOuting(fixture, side, stage));
  }
  return outings;
}

function fixtureOuting(meeting: Meeting, side: Side, { matchPoints, forfeitSpread }: Stage): Outing {
  const { number: fixture, round, result } = meeting;
  const opponent = meeting[otherSide(side)];
  if (!result) return { kind: 'awaited', round, fixture, opponent, side, ...NOTHING };
  const { verdict, boardPoints, gamePoints } = result;
  const forfeit = result.byForfeit === true || verdict === 'double-forfeit';
  return {
    kind: forfeit ? 'forfeit' : 'played',
    round,
    fixture,
    opponent,
    side,
    fortune: fortuneOf(side, verdict),
    matchPoints: pointsFor(verdict, matchPoints)[side],
    boardPoints: boardPoints[side],
    scored: forfeit ? 0 : gamePoints[side],
    spread: forfeit
      ? pointsFor(verdict, { win: forfeitSpread, draw: 0, loss: -forfeitSpread })[side]
      : gamePoints[side] - gamePoints[otherSide(side)],
  };
}

function byeOuting({ round, requested, fortune, spread }: Bye, stage: Stage): Outing {
  const worth = ({ win, draw, loss }: Points): number => ({ won: win, drawn: draw, lost: loss })[fortune];
  return {
    kind: requested ? 'requested-bye' : 'bye',
    round,
    ...ALONE,
    fortune,
    matchPoints: worth(stage.matchPoints),
    boardPoints: worth(BOARD_POINTS) * stage.boards,
    scored: 0,
    spread,
  };
}

function fortuneOf(side: Side, verdict: Verdict): Fortune {
  if (verdict === 'draw') return 'drawn';
  return verdict === side ? 'won' : 'lost';
}
