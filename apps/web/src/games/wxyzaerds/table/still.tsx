import { standing } from '@spellkeeper/game';
import {
  handId,
  type Hand,
  type Roll,
  type SheetEntry,
  type Wxyzaerds,
  type WxyzaerdsState,
} from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import type { PastPosition } from '../../game-kind';
import { latestOf, type Moment } from '../../moments';
import { endsHand } from '../record/scoresheet';
import { LastHand, OpeningRolls } from './last-hand';
import { OpenClaim } from './open-claim';
import { Pool, RolledDice } from './rack';
import { Table } from './table';
import { TallyWorking } from './tally-working';
import { Throws } from './throws';
import { WorkedHand } from './worked-hand';

const THROWS = ['DiceRolled', 'CobraRerolled', 'LettersRerolled'];

/** The dice after each of a hand's throws so far. */
function rollsOf(hand: Hand, moments: readonly Moment[]): Roll[] {
  return standing(moments).flatMap(({ event, game }) => {
    // These are the moments of a game of Wxyzaerds.
    const thrown = THROWS.includes(event.type) ? (game.play as WxyzaerdsState).hand : null;
    return thrown?.roll && thrown.roll.typed?.whole !== false && handId(thrown) === handId(hand)
      ? thrown.roll
      : [];
  });
}

/** The finished hand that a step is about: as a ruling's step left it, or else as it stands today. */
function finishedHand({ view, moments, latest, ruledPart }: PastPosition<Wxyzaerds>): SheetEntry | undefined {
  if (ruledPart) return view.sheet.find((entry) => handId(entry) === ruledPart);
  const { event } = latestOf(moments);
  if (!endsHand(event) && event.type !== 'DieAdded') return undefined;
  const [then, today] = [view.sheet.at(-1), latest.sheet[view.sheet.length - 1]];
  // A scorer may have undone it since, and put another in its place.
  return today?.ruled?.asPlayed === then ? today : then;
}

/** One step of a replay. A hand that has just ended keeps the table until the next turn begins. */
export function Still(position: PastPosition<Wxyzaerds>): ReactNode {
  const { names, moments } = position;
  const view = { ...position.view, seat: null };
  const finished = finishedHand(position);
  const hand = finished ? { ...finished, roll: null, claim: null } : view.hand;
  const rolls = hand ? rollsOf(hand, moments) : [];
  return (
    <Table view={{ ...view, hand }} names={names}>
      <div className="grid grid-cols-1 gap-3 pb-2">
        {finished ? (
          <WorkedHand entry={finished} options={view.options} />
        ) : view.openClaim ? (
          <OpenClaim view={view} names={names} />
        ) : hand?.roll ? (
          <RolledDice key={view.sheet.length} roll={hand.roll} label="The dice" />
        ) : (
          <>
            {latestOf(moments).event.type === 'TalliesCounted' && <TallyWorking view={view} names={names} />}
            {!hand && <LastHand view={view} names={names} />}
            {hand && view.sheet.length === 0 && <OpeningRolls view={view} names={names} />}
            {(hand || view.sheet.length === 0) && <Pool view={view} />}
          </>
        )}
        {rolls.length > (finished ? 0 : 1) && <Throws rolls={rolls} />}
      </div>
    </Table>
  );
}
