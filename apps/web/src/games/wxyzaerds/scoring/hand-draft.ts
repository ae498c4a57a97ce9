import { spell } from '@spellkeeper/lexicon';
import { ALL_DICE, findRuns, formatLayout, parseLayout, WILD } from '@spellkeeper/wxyzaerds';
import type { Claim, Tile, TypedHand, ValueDice } from '@spellkeeper/wxyzaerds';
import { APART, arrange, type Joint, type NamedTile } from './arrange';

/** A hand as far as the scorer has typed it. */
export interface HandDraft {
  /** Words with spaces between, or the rows of a block with / between. */
  readonly text: string;
  readonly crossings: Readonly<Record<number, string>>;
  /** The names of the tiles that were tapped. */
  readonly wilds: readonly string[];
  readonly roll: string;
  readonly valueDice: Partial<ValueDice>;
  readonly key: boolean | null;
  readonly claim: Claim | null;
  /** The player laid nothing. */
  readonly passed: boolean;
}

export const BLANK: HandDraft = {
  text: '',
  crossings: {},
  wilds: [],
  roll: '',
  valueDice: {},
  key: null,
  claim: null,
  passed: false,
};

/** Every die could be in two words, with a space or a stroke after each. */
export const LONGEST_TEXT = 4 * ALL_DICE.length;

function spelt(text: string, signs: string): string {
  return [...text].map((mark) => spell(mark) ?? (signs.includes(mark) ? mark : ' ')).join('');
}

export function facesIn(roll: string): string {
  return spelt(roll, WILD).replaceAll(' ', '');
}

export function wordsIn(text: string): string[] {
  return spelt(text, '').split(' ').filter(Boolean);
}

function tilesInRows(text: string): NamedTile[] {
  const tiles = parseLayout(spelt(text, './').replaceAll(' ', ''));
  return tiles.ok ? tiles.value.map((tile) => ({ ...tile, name: `${tile.row}/${tile.column}` })) : [];
}

/** A letter that the roll lacks must be its wild, so nobody need tap it. */
function withWilds(tiles: readonly NamedTile[], { wilds, roll }: HandDraft): NamedTile[] {
  let spare = facesIn(roll);
  function take(face: string): boolean {
    const there = spare.includes(face);
    spare = spare.replace(face, '');
    return there;
  }
  const tapped = tiles.filter(({ name }) => wilds.includes(name));
  tapped.forEach(() => take(WILD));
  return tiles.map((tile) => ({
    ...tile,
    wild: tapped.includes(tile) || (!take(tile.letter) && take(WILD)),
  }));
}

export function layOut(draft: HandDraft): { tiles: NamedTile[]; joints: Joint[] } {
  const { text, crossings } = draft;
  const { tiles, joints } = text.includes('/')
    ? { tiles: tilesInRows(text), joints: [] }
    : arrange(wordsIn(text), crossings);
  return { tiles: withWilds(tiles, draft), joints };
}

function letters(tiles: readonly Tile[]): string {
  return formatLayout(tiles).toUpperCase();
}

/** The draft that gives a hand again: as words where they make the same layout, and otherwise as rows. */
export function draftOf({ layout, faces, valueDice, key, claim }: TypedHand): HandDraft {
  const parsed = parseLayout(layout);
  const tiles = parsed.ok ? parsed.value : [];
  const words = findRuns(tiles).map(({ text }) => text);
  const rows = { text: `${letters(tiles)}${layout.includes('/') ? '' : '/'}` };
  const ways = [{}, Object.fromEntries(words.map((_, word) => [word, APART]))];
  const crossings = ways.find((way) => letters(arrange(words, way).tiles) === letters(tiles));
  const draft = { ...BLANK, ...(crossings ? { text: words.join(' '), crossings } : rows) };
  const wilds = layOut(draft).tiles.filter(({ row, column }) =>
    tiles.some((tile) => tile.wild && tile.row === row && tile.column === column),
  );
  return {
    ...draft,
    wilds: wilds.map(({ name }) => name),
    roll: faces ?? '',
    valueDice: valueDice ?? {},
    key,
    claim,
    passed: layout === '',
  };
}
