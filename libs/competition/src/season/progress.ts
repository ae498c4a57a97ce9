import type { SeasonEvent } from '../events';
import { settleWithdrawals } from '../mishaps/walkovers';
import { correctionIn } from './corrections';
import { endDivisionWhenDue, reopenDivision } from './ending';
import { reconcileKnockout } from './knockout';
import { drawLotsWhenDue } from './lots';
import { reconcilePlayOffs } from './play-offs';
import { openRoundWhenDue } from './rounds';
import { divisionNumbers, type Season, type SeasonContext } from './season';
import { beginStageWhenDue } from './stages';
import { pairSwissWhenDue } from './swiss';

/** Something that a division does by itself. It gives no events while it is not due, nor once it is done. */
type DivisionStep = (season: Season, division: number, context: SeasonContext) => readonly SeasonEvent[];

/** Those that make fixtures. A play-off comes first, so that a tied stage is never taken to be over. */
const DRAWING: readonly DivisionStep[] = [
  reconcilePlayOffs,
  settleWithdrawals,
  drawLotsWhenDue,
  beginStageWhenDue,
  pairSwissWhenDue,
  reconcileKnockout,
];

const STEPS: readonly DivisionStep[] = [...DRAWING, openRoundWhenDue, endDivisionWhenDue];

/** The next thing due in any division. One that waits for the organiser to choose a way on stands still. */
export function advanceDivisions(season: Season, context: SeasonContext): readonly SeasonEvent[] {
  return firstDue(season, (division) => {
    const correction = correctionIn(season, division);
    if (!correction) return firstOf(STEPS, (step) => step(season, division, context));
    return correction.atStake.length === 0 ? correction.follow : reopenDivision(season, division);
  });
}

/** The same, but opening no round. */
export function drawDivisions(season: Season, context: SeasonContext): readonly SeasonEvent[] {
  return firstDue(season, (division) => firstOf(DRAWING, (step) => step(season, division, context)));
}

function firstDue(season: Season, due: (division: number) => readonly SeasonEvent[]): readonly SeasonEvent[] {
  return season.started ? firstOf(divisionNumbers(season), due) : [];
}

function firstOf<Item>(
  items: readonly Item[],
  due: (item: Item) => readonly SeasonEvent[],
): readonly SeasonEvent[] {
  for (const item of items) {
    const events = due(item);
    if (events.length > 0) return events;
  }
  return [];
}
