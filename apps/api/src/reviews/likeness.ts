import type { RolledDie } from '@spellkeeper/wxyzaerds';

type Faces = readonly Pick<RolledDie, 'face'>[];

export interface HandInPlay {
  readonly dice: Faces;
  readonly forgotten: boolean;
}

/** Each one more would refuse several times as many innocent rolls. */
const MOST_DICE_CHANGED = 2;

/** Whether these are that hand's dice in any order or, unless it is forgotten, with others added or a few changed or left out. */
export function resembles(asked: Faces, { dice: live, forgotten }: HandInPlay): boolean {
  const unmatched = asked.map(({ face }) => face);
  let shared = 0;
  for (const { face } of live) {
    const place = unmatched.indexOf(face);
    if (place >= 0) shared += unmatched.splice(place, 1).length;
  }
  const changed = Math.max(asked.length, live.length) - shared;
  return forgotten ? changed === 0 : shared === live.length || changed <= MOST_DICE_CHANGED;
}
