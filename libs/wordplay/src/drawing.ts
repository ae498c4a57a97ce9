import type { Chance } from '@spellkeeper/chance';
import { tilesOf } from './options';
import type { WordplayEvent } from './schema';
import type { OpenRound, WordplayState } from './state';
import { sortTiles, tilesBesides } from './tiles';

export interface Draw {
  readonly seat: number;
  readonly count: number;
}

/** The pool has no order until a tile is drawn from it: it is whatever is nowhere else. */
export function poolOf({ options, secrets }: WordplayState, { shown, faceUp }: OpenRound): string {
  return tilesBesides(tilesOf(options), shown + faceUp + secrets.racks.join(''));
}

/** One secret event for each seat that draws. `occasion` is unique in its round, and is part of each draw's name. */
export function drawTiles(
  pool: string,
  draws: readonly Draw[],
  { round, occasion, chance }: { round: number; occasion: string; chance: Chance },
): WordplayEvent[] {
  let left = pool;
  return draws
    .filter(({ count }) => count > 0)
    .map(({ seat, count }) => {
      let tiles = '';
      for (let tile = 1; tile <= count; tile++) {
        const place = chance.below(`round-${round}/${occasion}/seat-${seat}/tile-${tile}`, left.length);
        tiles += left.charAt(place);
        left = left.slice(0, place) + left.slice(place + 1);
      }
      return { type: 'TilesDrawn', round, seat, tiles: sortTiles(tiles) };
    });
}
