import type { Wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import type { Position } from '../../game-kind';
import { latestOf } from '../../moments';
import { endsHand } from '../record/score-sheet';
import { LastHand, OpeningRolls } from './last-hand';
import { OpenClaim } from './open-claim';
import { Pool, RolledDice } from './rack';
import { Table } from './table';

/** One step of a replay. A hand that has just ended keeps the table until the next turn begins. */
export function Still({ view, names, moments }: Position<Wxyzaerds>): ReactNode {
  const { event } = latestOf(moments);
  const ended = endsHand(event) || event.type === 'DieAdded' ? view.sheet.at(-1) : undefined;
  const hand = ended ? { ...ended, roll: null, claim: null } : view.hand;
  const roll = hand?.roll;
  return (
    <Table view={{ ...view, hand, seat: null }} names={names}>
      <div className="grid grid-cols-1 gap-3 pb-2">
        {view.openClaim ? (
          <OpenClaim view={view} names={names} />
        ) : roll ? (
          <RolledDice key={view.sheet.length} roll={roll} label="The dice" />
        ) : (
          <>
            {(ended || !hand) && <LastHand view={{ ...view, seat: null }} names={names} />}
            {hand && view.sheet.length === 0 && <OpeningRolls view={{ ...view, seat: null }} names={names} />}
            {!ended && (hand || view.sheet.length === 0) && <Pool view={view} />}
          </>
        )}
      </div>
    </Table>
  );
}
