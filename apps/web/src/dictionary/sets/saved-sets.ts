import type { TileSet } from '@spellkeeper/wordplay';
import type { DiceSet, LetterValues } from '@spellkeeper/wxyzaerds';
import type { SavedSetFragment, SetKind } from '../../graphql/generated/graphql';

export interface SetContents {
  readonly DICE: DiceSet;
  readonly LETTER_VALUES: LetterValues;
  readonly TILES: TileSet;
}

export type SetOf<Kind extends SetKind> = {
  [One in Kind]: { readonly kind: One; readonly name: string; readonly contents: SetContents[One] };
}[Kind];

export function setsOf<Kind extends SetKind>(sets: readonly SavedSetFragment[], kind: Kind): SetOf<Kind>[] {
  // The schema promises each kind its shape, but can only call it JSON.
  return sets.filter((set) => set.kind === kind) as SetOf<Kind>[];
}
