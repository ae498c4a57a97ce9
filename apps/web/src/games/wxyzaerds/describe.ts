import { at } from '@spellkeeper/decider';
import { COBRA, dieOf, WILD } from '@spellkeeper/wxyzaerds';
import type { SheetEntry, Submission, WordKind, WxyzaerdsEvent, WxyzaerdsView } from '@spellkeeper/wxyzaerds';
import { colourName } from '../../ui/die';
import { count, figure, listOf } from '../../ui/wording';

export const WORD_KIND_NAMES: Record<WordKind, string> = { word: 'word', 'wizard-word': 'Wizard Word' };

function spellOut(faces: string): string {
  return [...faces].map((face) => (face === WILD ? 'wild' : face)).join(' ');
}

export function wordsOf({ formations }: Pick<Submission, 'formations'>): string[] {
  return formations.map(({ text }) => text);
}

/** What a finished hand came to, in a word or two. */
export function describeEntry(entry: SheetEntry): string {
  return wordsOf(entry).join(', ') || (entry.timedOut ? 'Out of time' : 'Passed');
}

export function describeLatest({ sheet, players }: WxyzaerdsView, seat: number): string {
  const { left } = at(players, seat);
  if (left) return left === 'resigned' ? 'Resigned' : 'Forfeited';
  const entry = sheet.findLast((hand) => hand.seat === seat);
  if (!entry) return 'No hand yet';
  return entry.formations.length > 0 || entry.ruled
    ? `${figure(entry.points)} for ${describeEntry(entry)}`
    : describeEntry(entry);
}

export function describeBreakdown({ players, sheet, playOff }: WxyzaerdsView, seat: number): string {
  const { points, tallyBonus, left, side } = at(players, seat);
  const playOffHands = sheet.filter((hand) => hand.playOff && hand.seat === seat);
  return [
    `${figure(points)} from hands${tallyBonus > 0 ? ` + ${tallyBonus} from the Cobra tally` : ''}`,
    playOffHands.length > 0 && `play-off ${playOffHands.map((hand) => figure(hand.points)).join(', ')}`,
    playOff?.lot === side && 'won by lot',
    left,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeEvent(event: WxyzaerdsEvent, view: WxyzaerdsView, names: readonly string[]): string {
  const who = 'seat' in event ? at(names, event.seat) : '';
  const playersOf = (sides: readonly number[]): string =>
    listOf(names.filter((_, seat) => sides.includes(at(view.players, seat).side)));

  switch (event.type) {
    case 'ProvidenceRolled':
      if (view.typed) return `${at(names, event.starter)} is down to start.`;
      return `${at(names, event.starter)} was first to roll Providence, and starts.`;
    case 'DiceRolled':
      if (event.typed?.whole === false)
        return `${who} had the Cobra on ${COBRA[event.cobra].name}. The roll was not typed in.`;
      return `${who} rolled ${spellOut(event.faces)}, with the Cobra on ${COBRA[event.cobra].name}.`;
    case 'CobraRerolled':
      return `${who} re-rolled the Cobra, and got ${COBRA[event.cobra].name}.`;
    case 'LettersRerolled':
      return `${who} re-rolled ${count(event.dice.length, 'die', 'dice')}, and got ${spellOut(event.faces)}.`;
    case 'HandSubmitted':
      if (event.formations.length === 0) return `${who} passed.`;
      return `${who} played ${listOf(wordsOf(event))} for ${count(event.points, 'point')}.`;
    case 'HandTimedOut':
      return `${who} ran out of time, and scored 0.`;
    case 'DieAdded': {
      if (view.typed)
        return `A Wizard Word brought one more die to the pool, which now has ${view.pool.length}.`;
      const colour = colourName(dieOf(view.options.diceSet, event.die).colour);
      return `A Wizard Word brought one more die, ${colour}, to the pool, which now has ${view.pool.length}.`;
    }
    case 'WordClaimed':
      return `${who} claimed ${event.word} as a ${WORD_KIND_NAMES[event.as]}.`;
    case 'ClaimAnswered':
      return `${event.by === 'moderator' ? 'The Moderator' : at(names, event.by)} ${event.accept ? 'accepted' : 'rejected'} the claim.`;
    case 'ClaimAccepted':
      return `${event.word} counts as a ${WORD_KIND_NAMES[event.as]} for the rest of the game.`;
    case 'ClaimTurnedDown':
      return `${event.word} was turned down, so ${who} lays out again.`;
    case 'ClaimLapsed':
      return `The claim of ${event.word} was not decided in time, so ${who} lays out again.`;
    case 'ClaimWithdrawn':
      return `${who} withdrew the claim of ${event.word}.`;
    case 'PlayerResigned':
      return `${who} resigned.`;
    case 'PlayerForfeited':
      return `${who} ran out of time three hands in a row, and forfeited.`;
    case 'TalliesCounted': {
      const gains = event.bonuses.flatMap((bonus, seat) =>
        bonus > 0 ? `${at(names, seat)} gained ${bonus}` : [],
      );
      return `The Cobra tallies were counted: ${listOf(gains) || 'nobody had five of a face'}.`;
    }
    case 'PlayOffCalled':
      return `Play-off hand ${event.number} was called, between ${playersOf(event.sides)}.`;
    case 'LotsDrawn':
      return `Lots were drawn, and fell to ${playersOf([event.winner])}.`;
    case 'HandRescored': {
      const { seat, number, playOff, points, ruled } = at(view.sheet, event.hand);
      const hand = `${at(names, seat)}’s ${playOff ? 'play-off ' : ''}hand ${number}`;
      if (!ruled) return `${hand} scores ${figure(points)} again, as it was played.`;
      return `${hand} scores ${figure(points)} as ruled. As played, it scored ${figure(ruled.asPlayed.points)}.`;
    }
    case 'HandsStopped':
      return 'That ended play.';
  }
}
