import { at } from '@spellkeeper/decider';
import { BLANK, countOf, groupTiles } from '@spellkeeper/wordplay';
import type { Theory } from './need';

const USUAL_THROW = 3.5;
/** What keeping the turn is worth beyond the rack, in squares that nobody else fills. */
const ANOTHER_GO = 3;
/** How much of a saved letter's worth is left once the others have had their goes. */
const LEFT_AFTER_A_MISS = 0.6;
/** What a tile that is yet to be drawn is worth, for each blank on the board and at most. */
const NEW_TILE = { perBlank: 1 / 6, most: 2.5 };

interface Prospect {
  readonly letter: string;
  readonly count: number;
  /** That it is a hit. */
  readonly odds: number;
  /** How many of its tiles are expected to be placed. */
  readonly placed: number;
}

function prospectsOf(rack: string, theory: Theory): Prospect[] {
  return groupTiles(rack).map(({ letter, count }) => {
    const need = theory.need(letter);
    const placed = need.reduce((sum, odds, times) => sum + odds * Math.min(times, count), 0);
    return { letter, count, odds: 1 - at(need, 0), placed };
  });
}

/** What these letters should score at later throws, offered best first until one misses. */
function worthLater(prospects: readonly Prospect[]): number {
  return prospects
    .toSorted((one, other) => one.odds - other.odds)
    .reduce(
      (later, { odds, placed }) => placed * USUAL_THROW + (odds + (1 - odds) * LEFT_AFTER_A_MISS) * later,
      0,
    );
}

/** Weighs what a letter scores now against what it would score if kept, so a low throw gets a lesser letter. */
export function bestOffer(
  rack: string,
  { pips, shown }: { pips: number; shown: string },
  theory: Theory,
): string {
  const prospects = prospectsOf(rack, theory);
  const newTile = Math.min(NEW_TILE.most, NEW_TILE.perBlank * countOf(BLANK, shown));
  const weighed = prospects.map(({ letter, count, odds, placed }) => {
    const kept = worthLater(prospects.filter((other) => other.letter !== letter)) + newTile * count;
    return {
      letter,
      worth: pips * placed + odds * (ANOTHER_GO + kept) + (1 - odds) * LEFT_AFTER_A_MISS * kept,
    };
  });
  return weighed.reduce((best, next) => (next.worth > best.worth ? next : best)).letter;
}
