export const WORD_STANDINGS = ['valid', 'invalid', 'wizard', 'ordinary'] as const;

export type WordStanding = (typeof WORD_STANDINGS)[number];

/** What a ruling orders for one hand or round. `part` is that part's id. */
export type PartDecree =
  | { readonly kind: 'declare-word'; readonly part: string; readonly word: string; readonly as: WordStanding }
  /** `points` are added, and may be negative. */
  | { readonly kind: 'adjust-points'; readonly part: string; readonly seat: number; readonly points: number }
  | { readonly kind: 'void-part'; readonly part: string }
  | { readonly kind: 'correct-die'; readonly part: string; readonly die: number; readonly face: string }
  | { readonly kind: 'correct-layout'; readonly part: string; readonly layout: string };

/** What a ruling orders for a whole game. */
export type GameDecree =
  | { readonly kind: 'void-game' }
  /** A side that resigned or lost on time is placed by its score after all. */
  | { readonly kind: 'overturn-loss'; readonly side: number }
  | { readonly kind: 'award-forfeit'; readonly side: number };

/** A reversal is a ruling too, and so can be reversed in its turn. */
export type Decree = PartDecree | GameDecree | { readonly kind: 'reverse'; readonly ruling: string };

export interface Ruling {
  readonly id: string;
  /** The salted hash of its reason. */
  readonly reason: string;
  readonly decree: Decree;
}

/** A kind of decree that can be made now, with the choices that a form needs. */
export type RulingOffer =
  /** One for each word. */
  | { readonly kind: 'declare-word'; readonly word: string; readonly as: readonly WordStanding[] }
  | { readonly kind: 'adjust-points'; readonly seats: readonly number[] }
  | { readonly kind: 'void-part' | 'void-game' }
  /** One for each die, with the other faces that it has. */
  | {
      readonly kind: 'correct-die';
      readonly die: number;
      readonly name: string;
      readonly faces: readonly string[];
    }
  /** `layout` is the present one, as text. */
  | { readonly kind: 'correct-layout'; readonly layout: string }
  | { readonly kind: 'overturn-loss' | 'award-forfeit'; readonly sides: readonly number[] };

/** A hand or a round. All of it is public. */
export interface Part {
  readonly id: string;
  /** Such as "Hand 3" or "Play-off round 1". */
  readonly name: string;
  /** Whose hand it is. Null for a part that everyone shares. */
  readonly seat: number | null;
  readonly finished: boolean;
  readonly voided: boolean;
  /** By seat, as ruled. */
  readonly points: readonly number[];
  /** By seat, as played. */
  readonly pointsAsPlayed: readonly number[];
  readonly offers: readonly RulingOffer[];
}

/** The sides that rulings have put last, and those whose leaving they have forgiven. */
export interface Placings {
  readonly forfeited: readonly number[];
  readonly reinstated: readonly number[];
}

export const NO_PLACINGS: Placings = { forfeited: [], reinstated: [] };

/** The sides that are placed last, the very last first. `sidesOut` are those who left, in order. */
export function placedLast(sidesOut: readonly number[], { forfeited, reinstated }: Placings): number[] {
  return [...new Set([...forfeited, ...sidesOut.filter((side) => !reinstated.includes(side))])];
}

/** Those that no standing reversal undoes, oldest first. */
export function rulingsInForce(rulings: readonly Ruling[]): Ruling[] {
  const reversed = new Set<string>();
  for (const { id, decree } of rulings.toReversed()) {
    if (decree.kind === 'reverse' && !reversed.has(id)) reversed.add(decree.ruling);
  }
  return rulings.filter(({ id }) => !reversed.has(id));
}

export function decreesInForce(rulings: readonly Ruling[]): Decree[] {
  return rulingsInForce(rulings).map(({ decree }) => decree);
}

export function placingsUnder(rulings: readonly Ruling[]): Placings {
  const decrees = decreesInForce(rulings);
  const sides = (kind: 'award-forfeit' | 'overturn-loss'): number[] =>
    decrees.flatMap((decree) => (decree.kind === kind ? decree.side : []));
  return { forfeited: sides('award-forfeit'), reinstated: sides('overturn-loss') };
}

/** The decree that a chain of reversals is about. */
export function subjectOf(decree: Decree, rulings: readonly Ruling[]): PartDecree | GameDecree {
  if (decree.kind !== 'reverse') return decree;
  const reversed = rulings.find(({ id }) => id === decree.ruling);
  if (!reversed) throw new Error(`There is no ruling ${decree.ruling} to reverse.`);
  return subjectOf(reversed.decree, rulings);
}
