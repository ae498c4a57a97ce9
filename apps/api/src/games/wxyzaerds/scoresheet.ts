import { at } from '@spellkeeper/decider';
import type { Cell, Sheet } from '@spellkeeper/sheets/writing';
import { COBRA, type SheetEntry, type WxyzaerdsView } from '@spellkeeper/wxyzaerds';

function noteOn({ ruled, timedOut }: SheetEntry): string | null {
  if (ruled) return ruled.voided ? 'Void' : `As ruled; ${ruled.asPlayed.points} as played`;
  return timedOut ? 'Out of time' : null;
}

/** A row for each hand, with its player's running total, and one for each Cobra tally that scored. */
export function wxyzaerdsScoresheet(
  { sheet, players, scores }: WxyzaerdsView,
  names: readonly string[],
): Sheet {
  const totals = players.map(() => 0);
  const hands = sheet.map((entry): Cell[] => {
    const { seat, number, playOff, formations, roll, points } = entry;
    if (!playOff) totals[seat] = at(totals, seat) + points;
    return [
      playOff ? `Play-off ${number}` : number,
      at(names, seat),
      formations.map(({ text }) => text).join(' '),
      COBRA[roll.cobra].name,
      points,
      playOff ? null : at(totals, seat),
      noteOn(entry),
    ];
  });
  const tallies = players.flatMap(({ tallyBonus }, seat) =>
    tallyBonus > 0 ? [['Cobra tally', at(names, seat), null, null, tallyBonus, at(scores, seat), null]] : [],
  );
  return {
    name: 'Scoresheet',
    headings: ['Hand', 'Name', 'Words', 'Cobra', 'Points', 'Total', 'Note'],
    rows: [...hands, ...tallies],
  };
}
