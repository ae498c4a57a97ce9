import type { Formation, FormationKind, HandScore, ScoredDie } from '@spellkeeper/wxyzaerds';

const KINDS: Readonly<Record<FormationKind, string>> = {
  word: 'Word',
  'wizard-word': 'Wizard Word',
  invalid: 'struck out',
  alphabeta: 'AlphaBeta',
};

function explainDie({ letter, wild, points, doubled }: ScoredDie): string {
  return `${wild ? letter.toLowerCase() : letter} ${doubled ? `${points / 2}×2` : points}`;
}

function explainFormation({ kind, dice, multiplier, lengthBonus }: Formation): string {
  const sum = dice.map(explainDie).join(' + ');
  const multiplied = multiplier === 1 ? sum : `(${sum}) × ${multiplier}`;
  return kind === 'alphabeta' ? multiplied : `${multiplied} + ${lengthBonus} dice`;
}

/** A line for each formation, with its sum written out, and then the total. */
export function explainScore({ formations, cobraBonus, total }: HandScore): string {
  const rows = formations.map((formation) => ({
    name: `${formation.text} (${KINDS[formation.kind]})`,
    points: formation.points,
    working: explainFormation(formation),
  }));
  if (cobraBonus > 0) rows.push({ name: 'Cobra Word', points: cobraBonus, working: '' });
  rows.push({ name: 'Total', points: total, working: '' });
  const width = Math.max(...rows.map(({ name }) => name.length));
  return rows
    .map(({ name, points, working }) =>
      `${name.padEnd(width)} ${String(points).padStart(4)}   ${working}`.trimEnd(),
    )
    .join('\n');
}
