import type { RolledDie } from '@spellkeeper/wxyzaerds';

type Faces = readonly Pick<RolledDie, 'face'>[];

/** Each one more would refuse several times as many innocent rolls. */
const MOST_DICE_CHANGED = 2;

/** Whether these dice are that roll in any order, with others added, or with a few changed or left out. */
export function resembles(asked: Faces, live: Faces): boolean {
  const unmatched = asked.map(({ face }) => face);
  let shared = 0;
  for (const { face } of live) {
    const place = unmatched.indexOf(face);
    if (place >= 0) shared += unmatched.splice(place, 1).length;
  }
  return shared === live.length || Math.max(asked.length, live.length) - shared <= MOST_DICE_CHANGED;
}
