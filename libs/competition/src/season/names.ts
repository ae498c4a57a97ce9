import { groupCount, type StagePlan } from './format';
import {
  divisionPlan,
  ordinaryRounds,
  sameStage,
  stagePlan,
  type Round,
  type Season,
  type TableKey,
} from './season';
import { groupsOf } from './tables';

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

export function nameOfStage(plan: StagePlan): string {
  if (plan.format === 'round-robin') return groupCount(plan) > 1 ? 'Groups' : 'Round robin';
  return plan.format === 'swiss' ? 'Swiss' : 'Knockout';
}

export function nameOfGroup(group: number): string {
  return `Group ${String.fromCharCode('A'.charCodeAt(0) + group - 1)}`;
}

export function nameOfKnockoutRound(roundsAfter: number): string {
  return LAST_ROUNDS[roundsAfter] ?? `Last ${2 ** (roundsAfter + 1)}`;
}

export function nameOfRound(season: Season, round: Round): string {
  if (round.playOff) {
    const playOffs = season.rounds.filter((other) => other.playOff && sameStage(other, round));
    return playOffs.length > 1 ? `Play-off round ${playOffs.indexOf(round) + 1}` : 'Play-off';
  }
  if (stagePlan(season, round).format !== 'knockout') return `Round ${round.number}`;
  const rounds = Math.ceil(Math.log2(groupsOf(season, round).flat().length));
  return nameOfKnockoutRound(rounds - 1 - ordinaryRounds(season, round).indexOf(round));
}

/** Such as "Premier, Group B", leaving out whatever the season has only one of. Empty if that is everything. */
export function nameOfTable(season: Season, key: TableKey): string {
  const division = divisionPlan(season, key.division);
  const plan = stagePlan(season, key);
  const stage = division.stages.length > 1 ? [nameOfStage(plan)] : [];
  return [
    ...(season.settings.divisions.length > 1 ? [division.name] : []),
    ...(groupCount(plan) > 1 ? [nameOfGroup(key.group)] : stage),
  ].join(', ');
}
