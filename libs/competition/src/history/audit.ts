import { commitTo } from '@spellkeeper/chance';
import type { SeasonEvent } from '../events';
import { endDivisionWhenDue, endSeasonWhenDue } from '../season/ending';
import { drawLots } from '../season/lots';
import { stageOf, type Season } from '../season/season';
import { differ } from '../season/settings';

/**
 * Works out again an event that the season's own earlier events settle: the lots, and who won. Gives what is wrong
 * with it, as the end of a sentence that begins with the event, or null.
 */
export function auditEvent(before: Season, event: SeasonEvent): string | null {
  switch (event.type) {
    case 'LotsDrawn': {
      const stage = stageOf(before, event);
      if (stage?.lotsCommitment !== commitTo(event.seed))
        return 'reveals a seed that was not the one sealed.';
      return differ(event.order, drawLots(event.seed, stage.groups.flat()))
        ? 'has an order that its seed does not give.'
        : null;
    }
    case 'DivisionEnded':
      return differ([event], endDivisionWhenDue(before, event.division))
        ? 'does not follow from the results.'
        : null;
    case 'SeasonEnded':
      return differ([event], endSeasonWhenDue(before))
        ? 'does not follow from how the divisions ended.'
        : null;
    default:
      return null;
  }
}
