import { formatPoints, type Penalty } from '@spellkeeper/competition';

export function describePenalty({
  matchPoints,
  boardPoints,
}: Pick<Penalty, 'matchPoints' | 'boardPoints'>): string {
  return Object.entries({ 'match point': matchPoints, 'board point': boardPoints })
    .filter(([, points]) => points !== 0)
    .map(([unit, points]) => `${formatPoints(points)} ${unit}${points === 1 ? '' : 's'}`)
    .join(' and ');
}
