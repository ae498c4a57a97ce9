import { OVER_WITHDRAWN, type Lead } from './ranking';
import type { Strength, Term } from './terms';

/** Such as "on board points, 9½ to 8". */
export function describeLead({ step, measure, value, nextValue }: Lead): string {
  if (step === 'lots') return 'on the drawing of lots';
  if (measure === OVER_WITHDRAWN.measure) return 'as a team that has withdrawn enters no play-off';
  return `on ${measure}, ${formatPoints(value)} to ${formatPoints(nextValue)}`;
}

/** Where a term comes from, such as "Beat Owls, who have 6 match points". */
export function describeTerm(term: Term, opponent: string | null): string {
  const strength = term.strength ? describeStrength(term.strength) : '';
  return `${describeRound(term, opponent ?? '')}${strength}${term.cut ? '. Cut from the sum' : ''}`;
}

const ALONE: Partial<Record<Term['kind'], string>> = {
  bye: 'Bye',
  'requested-bye': 'Asked for a bye',
  missed: 'Missed the round',
  penalty: 'Penalty',
};

function describeRound({ kind, fortune }: Term, opponent: string): string {
  if (kind === 'forfeit')
    return fortune === 'won' ? `Beat ${opponent} by forfeit` : `Forfeited against ${opponent}`;
  return (
    ALONE[kind] ?? `${{ won: 'Beat', drawn: 'Drew with', lost: 'Lost to' }[fortune ?? 'lost']} ${opponent}`
  );
}

function describeStrength({ matchPoints, standIn, roundsAsDraws, times }: Strength): string {
  const points = `${formatPoints(matchPoints)} match ${matchPoints === 1 ? 'point' : 'points'}`;
  const taken = times === null ? '' : `, × ${formatPoints(times)} taken`;
  if (standIn) return `: counts as an opponent with the team’s own ${points}${taken}`;
  if (roundsAsDraws === 0) return `, who have ${points}${taken}`;
  const draws =
    roundsAsDraws === 1
      ? '1 round missed at the end counts as a draw'
      : `${roundsAsDraws} rounds missed at the end count as draws`;
  return `, who count as ${points} (${draws})${taken}`;
}

/** Halves as players write them. */
export function formatPoints(points: number): string {
  return String(points)
    .replace(/(\b0)?\.5$/, '½')
    .replace('-', '−');
}
