import {
  boardCount,
  faultInResult,
  leaderOn,
  otherSide,
  reportedBoard,
  reportedFixture,
  SIDES,
  termsOfBoard,
  totalsOf,
  type BoardResult,
  type BySide,
  type FixtureResult,
  type Settings,
} from '@spellkeeper/competition';
import { counted, valid, type Checked } from '@spellkeeper/decider';
import { refuseAt, type Outcome, type Placed } from '@spellkeeper/sheets';
import type { Matched } from './date-import';

export interface ReportedBoard {
  readonly board: number;
  readonly result: BoardResult;
  readonly players: BySide<Placed>;
  readonly place: string;
}

/** A row's result, turned the way round that the season has the fixture. */
export interface ReportedResult {
  readonly place: string;
  /** Empty where only totals are known, or can be kept. */
  readonly boards: readonly ReportedBoard[];
  /** Null if some of the boards are missing. */
  readonly whole: FixtureResult | null;
  /** Whether the file gave those, or they were made up from what it did give. */
  readonly gives: { readonly boardPoints: boolean; readonly gamePoints: boolean };
}

export function reportedResult(
  { row, fixture }: Matched,
  settings: Settings,
): Checked<ReportedResult | null> {
  const turned = row.home !== fixture.home;
  const turn = <Value>(sides: BySide<Value>): BySide<Value> =>
    turned ? { home: sides.away, away: sides.home } : sides;
  const face = ({ scores, boardPoints, winner, absent, place }: Outcome): Outcome => ({
    place,
    scores: scores && turn(scores),
    boardPoints: boardPoints && turn(boardPoints),
    winner: turned && winner && winner !== 'draw' ? otherSide(winner) : winner,
    absent: turned ? absent.map(otherSide) : absent,
  });
  const count = boardCount(settings);
  const { totals, listed } = row;
  const isOneBoard =
    count === 1 &&
    totals?.scores &&
    totals.absent.length === 0 &&
    !(totals.boardPoints && totals.winner !== null && totals.winner !== leaderOn(totals.boardPoints));
  const given =
    totals && isOneBoard ? [{ number: 1, players: listed.players, outcome: totals }] : listed.boards;

  const outcomes = [...given.map(({ outcome }) => outcome), ...(totals ? [totals] : [])];
  const broken = outcomes.find(
    ({ scores }) => scores && !SIDES.every((side) => Number.isInteger(scores[side])),
  );
  if (broken) return refuseAt(broken, 'game points are whole numbers.');
  const stray = given.find(({ number }) => !Number.isInteger(number) || number < 1);
  if (stray)
    return refuseAt(
      stray.outcome,
      `there is no board ${stray.number}. A fixture here has ${counted(count, 'board')}.`,
    );
  const [first] = outcomes;
  if (!first) return valid(null);
  const { place } = first;
  if (totals && given.length === 0) {
    const gives = { boardPoints: totals.boardPoints !== null, gamePoints: totals.scores !== null };
    return valid({ place, boards: [], whole: reportedFixture(face(totals)), gives });
  }

  const boards = given
    .map(({ number, players, outcome }) => ({
      board: number,
      result: reportedBoard(face(outcome)),
      players: turn(players),
      place: outcome.place,
    }))
    .sort((one, next) => one.board - next.board);
  const ordinary = boards.filter(({ board }) => board <= count);
  const scoring = ordinary.filter(({ board }) => termsOfBoard(settings, board).game === settings.spreadFrom);
  const sums = totalsOf(
    ordinary.map(({ result }) => result),
    scoring.map(({ result }) => result),
  );
  const playOff = boards.findLast(({ board }) => board > count)?.result.verdict;
  const isLevel = sums.boardPoints !== null && leaderOn(sums.boardPoints) === 'draw';
  const winner = SIDES.find((side) => isLevel && side === playOff) ?? null;
  const whole = ordinary.length === count ? reportedFixture({ ...sums, winner }) : null;
  return valid({ place, boards, whole, gives: { boardPoints: true, gamePoints: true } });
}

/** Whether it has boards that can be entered by hand. One that was won against its scores, as by a resignation, cannot. */
export function isByBoards({ boards }: ReportedResult): boolean {
  return (
    boards.length > 0 &&
    boards.every(({ result }) => faultInResult(result)?.refusal.code !== 'scores-disagree')
  );
}

/** Whether a result on record says all that the file does. */
export function agrees(recorded: FixtureResult, { whole, gives }: ReportedResult): boolean {
  if (whole?.verdict !== recorded.verdict) return false;
  const same = (part: 'boardPoints' | 'gamePoints'): boolean =>
    !gives[part] || SIDES.every((side) => whole[part][side] === recorded[part][side]);
  return whole.byForfeit === true || (same('boardPoints') && same('gamePoints'));
}
