import { groupCount, type StagePlan } from './format';
import {
  divisionPlan,
  fixtureOf,
  ordinaryRounds,
  roundOf,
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

export function nameOfKnockoutRound(later: number): string {
  return LAST_ROUNDS[later] ?? `Last ${2 ** (later + 1)}`;
}

export function nameOfRound(season: Season, round: Round): string {
  if (round.playOff) {
    const playOffs = season.rounds.filter((other) => other.playOff && sameStage(other, round));
    return playOffs.length > 1 ? `Play-off round ${playOffs.indexOf(round) + 1}` : 'Play-off';
  }
  if (stagePlan(season, round).format !== 'knockout') return `Round ${round.number}`;
  return nameOfKnockoutRound(roundsAfter(season, round));
}

function roundsAfter(season: Season, round: Round): number {
  const rounds = Math.ceil(Math.log2(groupsOf(season, round).flat().length));
  return rounds - 1 - ordinaryRounds(season, round).indexOf(round);
}

/** Which part of its round a fixture is, where the round's name does not say. */
export function labelOfFixture(season: Season, number: number): string | null {
  const fixture = fixtureOf(season, number);
  const round = fixture && roundOf(season, fixture);
  if (!fixture || !round?.fixtures.includes(number)) return null;
  if (groupCount(stagePlan(season, fixture)) > 1) return nameOfGroup(fixture.group);
  return fixture.slot === 2 && roundsAfter(season, round) === 0 ? 'Third place' : null;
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
