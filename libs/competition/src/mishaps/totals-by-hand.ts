import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { FixtureEvent } from '../events';
import { advance } from '../fixture/evolve';
import { lastCall, type BriefedContext, type Fixture } from '../fixture/fixture';
import { callLineUps, close } from '../fixture/line-ups';
import { faultInResult } from '../fixture/rulings';
import { leaderOn } from '../listed/reported';
import { SIDES, type FixtureResult } from '../result';
import { boardCount, type Terms } from '../season/board-terms';
import { stopGame } from './open-boards';
import { boardsToEnter } from './results-by-hand';

export interface TotalsByHand {
  /** Null takes them back, so that line-ups and boards can be entered in their place. */
  readonly totals: FixtureResult | null;
  readonly reason: string;
}

export function hasTotalsAlone({ mishaps }: Fixture): boolean {
  return mishaps.some(({ type }) => type === 'TotalsEntered');
}

/** For a fixture played elsewhere, of whose boards nothing is known. It gets none, so no player is credited with a game. */
export function enterTotals(
  fixture: Fixture,
  { totals, reason }: TotalsByHand,
  { brief, now }: BriefedContext,
): Decision<FixtureEvent> {
  const { boards, terms, revision } = fixture;
  if (fixture.totalsRulings.length > 0)
    return refuse(
      'totals-ruled',
      'A ruling has set this fixture’s totals, so only a ruling can change them.',
    );
  const unseated: FixtureEvent[] = [
    { type: 'FixtureRestarted', boards: boards.length },
    callLineUps(terms, 0, now),
  ];
  if (!totals) {
    return hasTotalsAlone(fixture)
      ? accept({ type: 'FixtureReopened', revision: revision + 1 }, ...unseated)
      : refuse('no-totals', 'This fixture has no totals to take back.');
  }
  const refused = faultInTotals(totals, terms);
  if (refused) return refused;
  const free = boardsToEnter(fixture);
  if (boards.some(({ board, started }) => started || !free.includes(board))) {
    return refuse(
      'boards-played',
      'This fixture has play on its boards, so only a ruling or a result for each board can change it.',
    );
  }
  const cleared =
    boards.length > 0 ? [...boards.flatMap((board) => stopGame(board, reason)), ...unseated] : [];
  const call = lastCall(cleared.reduce(advance, fixture));
  const closing = call.closed ? [] : [close(call, 'official', { ...brief, squads: { home: [], away: [] } })];
  return accept(
    ...cleared,
    ...closing,
    { type: 'TotalsEntered', reason },
    { type: 'FixtureDecided', revision: revision + 1, result: totals },
  );
}

export function faultInTotals(
  { verdict, boardPoints, gamePoints, byForfeit }: FixtureResult,
  terms: Terms,
): Refused | null {
  const boards = boardCount(terms);
  const inHalves = SIDES.every((side) => boardPoints[side] >= 0 && Number.isInteger(2 * boardPoints[side]));
  if (!inHalves || boardPoints.home + boardPoints.away > boards) {
    return refuse('bad-score', `Board points come in halves, and a fixture here has ${boards} at most.`);
  }
  const leader = leaderOn(boardPoints);
  if (leader !== 'draw' && leader !== verdict)
    return refuse('scores-disagree', 'Those scores do not give that result.');
  if (verdict === 'draw' && !terms.drawsAllowed)
    return refuse('no-draws', 'This fixture cannot be drawn. Say who won it.');
  return byForfeit ? null : faultInResult({ verdict: leaderOn(gamePoints), gamePoints });
}
