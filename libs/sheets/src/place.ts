import { refuse, type Refused } from '@spellkeeper/decider';
import type { Page } from './open-file';
import { quoted } from './text';

/** A cell's text, with where it is: `Row 3, column “Team”`. */
export interface Placed {
  readonly text: string;
  readonly place: string;
}

/** `index` counts from 0, and the answer as a spreadsheet does. */
export function placeOfRow(page: Page, index: number): string {
  return typeof page === 'string' ? `Row ${index + 1}` : `Sheet ${quoted(page.name)}, row ${index + 1}`;
}

export function refuseAt({ place }: Pick<Placed, 'place'>, why: string): Refused {
  return refuse('bad-cell', `${place}: ${why}`);
}
