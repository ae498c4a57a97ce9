import { at } from '@spellkeeper/decider';
import { KEY, KEY_WORD, WILD, type RolledDie } from './dice';
import { findRuns, GRID_SIZE, nameSquare, placeOf, refuseLayout } from './grid';
import type { LayoutChecked, LayoutRefused, Tile } from './grid';
import type { Layout, Placement } from './moves';
import { parseLayout } from './notation';
import type { PlacedDie } from './scoring';
import type { Roll, Submission } from './state';

/** One of a roll's dice, on its square. */
export interface LaidDie extends PlacedDie, RolledDie {
  readonly colour: RolledDie['colour'];
}

function lay({ die, colour, face, value }: RolledDie, row: number, column: number, letter: string): LaidDie {
  return { die, colour, face, value, row, column, letter, wild: face === WILD };
}

export function nameDie({ colour, face }: RolledDie): string {
  const shown = face === WILD ? 'wild' : face;
  return colour ? `${colour.replace('-', ' ')} ${shown}` : shown;
}

function isOnGrid(line: number): boolean {
  return Number.isInteger(line) && line >= 0 && line < GRID_SIZE;
}

function checkLetter(rolled: RolledDie, placement: Placement): LayoutRefused | null {
  const { letter } = placement;
  if (rolled.face === WILD) {
    if (letter !== null && /^[A-Za-z]$/.test(letter)) return null;
    return refuseLayout('wild-needs-letter', 'Choose one letter from A to Z for the wild.', [placement]);
  }
  if (!letter || letter === rolled.face) return null;
  return refuseLayout('not-the-wild', `The ${nameDie(rolled)} cannot stand for another letter.`, [placement]);
}

function layPlacements(
  placements: readonly Placement[],
  roll: readonly RolledDie[],
): LayoutChecked<LaidDie[]> {
  const laid: LaidDie[] = [];
  // However long the list, it meets a refusal as soon as it outruns the roll.
  for (const placement of placements) {
    const { die, row, column, letter } = placement;
    if (!isOnGrid(row) || !isOnGrid(column))
      return refuseLayout('off-the-grid', `Rows and columns are whole numbers from 0 to ${GRID_SIZE - 1}.`);
    const rolled = roll.find((lying) => lying.die === die);
    if (!rolled)
      return refuseLayout('die-not-rolled', `Die ${die} was not rolled in this hand.`, [placement]);
    const earlier = laid.find((other) => other.die === die);
    if (earlier)
      return refuseLayout('die-repeated', `The ${nameDie(rolled)} is laid out twice.`, [earlier, placement]);
    if (laid.some((other) => placeOf(other) === placeOf(placement)))
      return refuseLayout('square-taken', `There are two dice on ${nameSquare(placement)}.`, [placement]);
    const badLetter = checkLetter(rolled, placement);
    if (badLetter) return badLetter;
    laid.push(lay(rolled, row, column, letter ? letter.toUpperCase() : rolled.face));
  }
  return { ok: true, value: laid };
}

function refuseMissing(tile: Tile, roll: readonly RolledDie[]): LayoutRefused {
  const face = tile.wild ? WILD : tile.letter;
  const name = tile.wild ? 'wild' : tile.letter;
  const rolled = roll.filter((die) => die.face === face).length;
  const cause =
    rolled === 0
      ? `You did not roll the ${name}.`
      : `The layout uses the ${name} more often than you rolled it.`;
  const mayMeanTheWild = tile.wild || roll.some((die) => die.face === WILD);
  return refuseLayout(
    'die-not-rolled',
    mayMeanTheWild ? `${cause} A small letter stands for the wild.` : cause,
    [tile],
  );
}

/** The tiles of any WXYZAERDS that has no wild: only there does the choice of die matter. */
export function keyTiles(tiles: readonly Tile[]): Tile[] {
  if (tiles.length < KEY_WORD.length) return [];
  const runs = findRuns(tiles).filter((run) => run.text === KEY_WORD && !run.tiles.some((tile) => tile.wild));
  return runs.flatMap((run) => run.tiles);
}

function layTiles(tiles: readonly Tile[], roll: readonly RolledDie[]): LayoutChecked<LaidDie[]> {
  const spare = [...roll];
  const laid: LaidDie[] = [];
  for (const tile of new Set([...keyTiles(tiles), ...tiles])) {
    const face = tile.wild ? WILD : tile.letter;
    const showing = spare.filter((die) => die.face === face);
    const rolled = showing.find((die) => die.colour === KEY[face]) ?? showing[0];
    if (!rolled) return refuseMissing(tile, roll);
    spare.splice(spare.indexOf(rolled), 1);
    laid.push(lay(rolled, tile.row, tile.column, tile.letter));
  }
  return { ok: true, value: laid };
}

/** Checks that a layout can be made from a roll. A text is matched to the dice, in the Key's colours if it can be. */
export function layDice(layout: Layout, roll: readonly RolledDie[]): LayoutChecked<LaidDie[]> {
  if (typeof layout !== 'string') return layPlacements(layout, roll);
  const tiles = parseLayout(layout);
  return tiles.ok ? layTiles(tiles.value, roll) : tiles;
}

/** A recorded layout as placements, with the very dice that the player used. */
export function placementsOf({ layout, dice }: Pick<Submission, 'layout' | 'dice'>): Placement[] {
  const tiles = parseLayout(layout);
  if (!tiles.ok) throw new Error(`A recorded layout cannot be read. ${tiles.refusal.message}`);
  return tiles.value.map(({ row, column, letter, wild }, place) => ({
    die: at(dice, place),
    row,
    column,
    letter: wild ? letter : null,
  }));
}

/** A finished hand's dice on their squares, for drawing it. */
export function laidDiceOf(
  entry: Pick<Submission, 'layout' | 'dice'> & { readonly roll: Pick<Roll, 'dice'> },
): LaidDie[] {
  const laid = layPlacements(placementsOf(entry), entry.roll.dice);
  if (!laid.ok) throw new Error(`A recorded layout does not fit its roll. ${laid.refusal.message}`);
  return laid.value;
}
