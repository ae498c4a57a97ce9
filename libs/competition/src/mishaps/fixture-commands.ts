import type { Decision } from '@spellkeeper/decider';
import type { FixtureEvent } from '../events';
import type { BriefedContext, Fixture } from '../fixture/fixture';
import { forfeitBoard, forfeitFixture, type Forfeit } from './forfeits';
import { abandonGame, substitute, type Substitution } from './new-games';
import { enterResults, type ResultsByHand } from './results-by-hand';
import { enterTotals, type TotalsByHand } from './totals-by-hand';

export type FixtureMishap =
  | ({ readonly type: 'EnterResults' } & (ResultsByHand | TotalsByHand))
  | ({ readonly type: 'ForfeitBoard'; readonly board: number } & Forfeit)
  | ({ readonly type: 'ForfeitFixture' } & Forfeit)
  | { readonly type: 'AbandonGame'; readonly board: number; readonly reason: string }
  | ({ readonly type: 'SubstitutePlayer' } & Substitution);

export function decideMishap(
  fixture: Fixture,
  mishap: FixtureMishap,
  context: BriefedContext,
): Decision<FixtureEvent> {
  switch (mishap.type) {
    case 'EnterResults':
      return 'totals' in mishap
        ? enterTotals(fixture, mishap, context)
        : enterResults(fixture, mishap, context);
    case 'ForfeitBoard':
      return forfeitBoard(fixture, mishap, context);
    case 'ForfeitFixture':
      return forfeitFixture(fixture, mishap, context);
    case 'AbandonGame':
      return abandonGame(fixture, mishap, context);
    case 'SubstitutePlayer':
      return substitute(fixture, mishap, context);
  }
}
