import { WORD_STANDINGS, type Part, type RulingOffer, type WordStanding } from '@spellkeeper/game';
import { COBRA_WORDS } from '../cobra';
import { WILD } from '../dice';
import { ALPHABET } from '../letter-values';
import { nameDie } from '../placing';
import type { WxyzaerdsEvent } from '../schema';
import type { FormationKind } from '../scoring';
import type { Hand, HandClaim, SheetEntry, WxyzaerdsState } from '../state';
import { PERMANENT_WIZARD_WORDS } from '../vocabulary';
import { asPlayed, isVoid } from './sheet';

/** What a run can be declared, by what it is now. */
const STANDINGS: Record<FormationKind, readonly WordStanding[]> = {
  word: ['invalid', 'wizard'],
  'wizard-word': ['invalid', 'ordinary'],
  alphabeta: ['valid', 'wizard'],
  invalid: ['valid', 'wizard', 'ordinary'],
};

export function handId({ playOff, number, seat }: Hand): string {
  return `${playOff ? 'play-off' : 'hand'}-${number}-seat-${seat}`;
}

/** A claim that was turned down or lapsed, which a ruling can still uphold. */
export function failedClaim({ claim }: Hand): HandClaim | null {
  return claim?.status === 'turned-down' || claim?.status === 'lapsed' ? claim : null;
}

export function isRulebookWord(word: string): boolean {
  return COBRA_WORDS.includes(word) || PERMANENT_WIZARD_WORDS.includes(word);
}

/** The words of a hand that a ruling can change, each with what it can be declared. */
export function declarable(entry: SheetEntry): Map<string, WordStanding[]> {
  const kinds = new Map<string, FormationKind>();
  const claim = failedClaim(entry);
  if (claim) kinds.set(claim.word, 'invalid');
  for (const { text, kind } of entry.formations) kinds.set(text, kind);
  return new Map(
    [...kinds]
      .filter(([word]) => !isRulebookWord(word))
      .map(([word, kind]) => [word, WORD_STANDINGS.filter((as) => STANDINGS[kind].includes(as))]),
  );
}

/** A club's dice may have any face. */
export const FACES = [...ALPHABET, WILD];

function offersOn(entry: SheetEntry): RulingOffer[] {
  if (isVoid(entry)) return [];
  return [
    ...[...declarable(entry)].map(([word, as]) => ({ kind: 'declare-word', word, as }) as const),
    { kind: 'adjust-points', seats: [entry.seat] },
    { kind: 'void-part' },
    ...(entry.roll.typed ? corrections(entry) : []),
  ];
}

function corrections({ roll, layout }: SheetEntry): RulingOffer[] {
  const dice = roll.dice.map((rolled): RulingOffer => {
    const faces = FACES.filter((face) => face !== rolled.face);
    const twin = roll.dice.some((other) => other !== rolled && other.face === rolled.face);
    const name = nameDie(rolled) + (twin ? ` (die ${rolled.die + 1})` : '');
    return { kind: 'correct-die', die: rolled.die, name, faces };
  });
  return [...dice, { kind: 'correct-layout', layout }];
}

export function parts(state: WxyzaerdsState): Part[] {
  function part(hand: Hand, entry: SheetEntry | null): Part {
    const bySeat = (points = 0): number[] =>
      state.players.map((_, seat) => (seat === hand.seat ? points : 0));
    return {
      id: handId(hand),
      name: `${hand.playOff ? 'Play-off hand' : 'Hand'} ${hand.number}`,
      seat: hand.seat,
      finished: entry !== null,
      voided: entry !== null && isVoid(entry),
      points: bySeat(entry?.points),
      pointsAsPlayed: bySeat(entry ? asPlayed(entry).points : 0),
      offers: entry ? offersOn(entry) : [],
    };
  }

  return [...state.sheet.map((entry) => part(entry, entry)), ...(state.hand ? [part(state.hand, null)] : [])];
}

export function partOf({ hand, sheet }: WxyzaerdsState, event: WxyzaerdsEvent): string | null {
  switch (event.type) {
    case 'DieAdded': {
      const earned = sheet.at(-1);
      return earned ? handId(earned) : null;
    }
    case 'PlayerResigned':
    case 'PlayerForfeited':
    case 'HandRescored':
    case 'HandsStopped':
      return null;
    default:
      return hand && handId(hand);
  }
}
