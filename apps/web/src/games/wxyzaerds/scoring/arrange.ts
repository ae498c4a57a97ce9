import { at } from '@spellkeeper/decider';
import { findRuns, type Direction, type Tile } from '@spellkeeper/wxyzaerds';

export const APART = 'apart';

/** A tile, named for the word that first laid it, so that it keeps its name as more is typed. */
export interface NamedTile extends Tile {
  readonly name: string;
}

/** One way for a word to cross those before it. */
interface Crossing {
  readonly name: string;
  /** The word that it crosses, and the place in that word. */
  readonly other: string;
  readonly otherPlace: number;
  readonly place: number;
}

/** A word that could cross another, and how it does: by a crossing's name, or `APART`. */
export interface Joint {
  readonly word: number;
  readonly crossings: readonly Crossing[];
  readonly chosen: string;
}

interface Laid {
  readonly word: number;
  readonly direction: Direction;
  readonly tiles: readonly NamedTile[];
}

/** Words that touch, on a grid of their own. */
type Group = readonly Laid[];

interface Placing extends Crossing {
  readonly group: number;
  readonly laid: Laid;
}

function tilesOf(group: Group): NamedTile[] {
  return [...new Set(group.flatMap(({ tiles }) => tiles))];
}

function lay(
  word: number,
  text: string,
  direction: Direction,
  from: { row: number; column: number },
  lying: readonly NamedTile[],
): Laid {
  const tiles = [...text].map((letter, place) => {
    const row = from.row + (direction === 'down' ? place : 0);
    const column = from.column + (direction === 'across' ? place : 0);
    const shared = lying.find((tile) => tile.row === row && tile.column === column);
    return shared ?? { row, column, letter, wild: false, name: `${word}.${place}` };
  });
  return { word, direction, tiles };
}

/** Whether the group's runs are its words, and nothing more. */
function spellsOnly(group: Group, words: readonly string[]): boolean {
  const runs = findRuns(tilesOf(group)).map(({ text }) => text);
  return (
    runs.sort().join() ===
    group
      .map(({ word }) => at(words, word))
      .sort()
      .join()
  );
}

function placingsOf(word: number, words: readonly string[], groups: readonly Group[]): Placing[] {
  const text = at(words, word);
  const placings = new Map<string, Placing>();
  for (const [group, members] of groups.entries()) {
    for (const other of members) {
      const direction = other.direction === 'across' ? 'down' : 'across';
      for (const [otherPlace, { row, column, letter }] of other.tiles.entries()) {
        for (let place = text.indexOf(letter); place >= 0; place = text.indexOf(letter, place + 1)) {
          const from = direction === 'down' ? { row: row - place, column } : { row, column: column - place };
          const laid = lay(word, text, direction, from, tilesOf(members));
          // A word that crosses two others is found from each of them, and is one choice.
          const name = [group, direction, from.row, from.column].join();
          if (spellsOnly([...members, laid], words))
            placings.set(name, { name, other: at(words, other.word), otherPlace, place, group, laid });
        }
      }
    }
  }
  const shared = ({ laid }: Placing): number =>
    laid.tiles.filter(({ name }) => !name.startsWith(`${word}.`)).length;
  return [...placings.values()].sort((one, other) => shared(other) - shared(one));
}

/** One above the other, with a row between. */
function stack(groups: readonly Group[]): NamedTile[] {
  let top = 0;
  return groups.flatMap((group) => {
    const tiles = tilesOf(group);
    const rows = tiles.map(({ row }) => row);
    const down = top - Math.min(...rows);
    const left = Math.min(...tiles.map(({ column }) => column));
    top = Math.max(...rows) + down + 2;
    return tiles.map((tile) => ({ ...tile, row: tile.row + down, column: tile.column - left }));
  });
}

/**
 * Lays typed words out as a crossword. A crossing scores more and takes fewer dice, so a word crosses wherever it can,
 * unless `chosen` says otherwise by the word's number.
 */
export function arrange(
  words: readonly string[],
  chosen: Readonly<Record<number, string>>,
): { tiles: NamedTile[]; joints: Joint[] } {
  const groups: Group[] = [];
  const joints: Joint[] = [];
  const left = [...words.keys()];
  while (left.length > 0) {
    // Two words may be linked by a third that is typed after both.
    const linked = left.findIndex((word) => placingsOf(word, words, groups).length > 0);
    const word = at(left.splice(Math.max(0, linked), 1), 0);
    const crossings = placingsOf(word, words, groups);
    const placing =
      chosen[word] === APART
        ? undefined
        : (crossings.find(({ name }) => name === chosen[word]) ?? crossings[0]);
    if (placing) groups[placing.group] = [...at(groups, placing.group), placing.laid];
    else groups.push([lay(word, at(words, word), 'across', { row: 0, column: 0 }, [])]);
    if (crossings.length > 0) joints.push({ word, crossings, chosen: placing?.name ?? APART });
  }
  return { tiles: stack(groups), joints };
}
