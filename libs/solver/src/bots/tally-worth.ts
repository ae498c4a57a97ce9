import { COBRA_FACES, TALLY_BONUS, TALLY_MARKS, type CobraFace, type Tally } from '@spellkeeper/wxyzaerds';
import { mean } from './mean';

/** Only the marks towards each face's next five matter, and not which face has which: 210 cases for each hand left. */
const prospects = new Map<string, number>();

/** The bonuses to expect from some more hands, re-rolling the Cobra whenever that helps the tally. */
function prospectOf(marks: readonly number[], hands: number): number {
  if (hands === 0) return 0;
  const key = `${marks.toSorted().join('')}/${hands}`;
  let prospect = prospects.get(key);
  if (prospect === undefined) {
    const worths = marks.map((_, face) => worthOfMark(marks, face, hands));
    const rerolled = mean(worths);
    prospect = mean(worths.map((worth) => Math.max(worth, rerolled)));
    prospects.set(key, prospect);
  }
  return prospect;
}

function worthOfMark(marks: readonly number[], face: number, hands: number): number {
  const after = marks.map((count, each) => (each === face ? (count + 1) % TALLY_MARKS : count));
  return (after[face] === 0 ? TALLY_BONUS : 0) + prospectOf(after, hands - 1);
}

/** The tally bonuses still to be expected if this hand ends on `face`. `handsLeft` counts this one, unless it is not tallied. */
export function tallyWorth(tally: Tally, face: CobraFace, handsLeft: number): number {
  if (handsLeft === 0) return 0;
  const marks = COBRA_FACES.map((each) => tally[each] % TALLY_MARKS);
  return worthOfMark(marks, COBRA_FACES.indexOf(face), handsLeft);
}
