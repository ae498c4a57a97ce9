import { at, sum } from '@spellkeeper/decider';
import type { BodyOf } from '../events';
import { ROUND_ROBIN_CHAIN, SWISS_CHAIN } from '../table/stage';
import { within } from './within';

export type DivisionPlan = BodyOf<'SettingsChanged'>['settings']['divisions'][number];
export type StagePlan = DivisionPlan['stages'][number];
export type Format = StagePlan['format'];

export const FORMATS = ['round-robin', 'swiss', 'knockout'] as const satisfies readonly Format[];

export const FEWEST_TEAMS = 2;
export const MOST_TEAMS = 1024;
export const MOST_IN_ROUND_ROBIN = 40;
export const MOST_DIVISIONS = 20;
export const MOST_STAGES = 3;
export const MOST_GROUPS = 26;
export const MOST_SWISS_ROUNDS = 40;
export const MOST_FIXTURES = 10_000;
const LONGEST_NAME = 40;
const PLAIN_LINE = /^[^\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]*$/u;

/** Each format as the rulebook has it, for a last stage. */
export const USUAL_STAGES = {
  'round-robin': {
    format: 'round-robin',
    double: false,
    groups: 1,
    qualifiers: 0,
    tieBreaks: ROUND_ROBIN_CHAIN,
  },
  swiss: { format: 'swiss', rounds: 5, holdRounds: false, qualifiers: 0, tieBreaks: SWISS_CHAIN },
  knockout: { format: 'knockout', thirdPlace: false },
} as const satisfies Record<Format, StagePlan>;

export function groupCount(plan: StagePlan): number {
  return plan.format === 'round-robin' ? plan.groups : 1;
}

/** From each group. */
export function qualifiersFrom(plan: StagePlan): number {
  return plan.format === 'knockout' ? 0 : plan.qualifiers;
}

/** What is wrong with the divisions whatever their teams, as a sentence. */
export function faultInDivisions(divisions: readonly DivisionPlan[]): string | null {
  if (!within(divisions.length, 1, MOST_DIVISIONS))
    return `A season has from 1 to ${MOST_DIVISIONS} divisions.`;
  if (!divisions.every(({ name }) => within(name.trim().length, 1, LONGEST_NAME) && PLAIN_LINE.test(name))) {
    return `A division’s name is one line of 1 to ${LONGEST_NAME} characters.`;
  }
  if (new Set(divisions.map(({ name }) => name.toLowerCase())).size < divisions.length) {
    return 'Each division needs a name of its own.';
  }
  if (
    !divisions.every(({ promoted, relegated }) =>
      [promoted, relegated].every((n) => within(n, 0, MOST_TEAMS)),
    )
  ) {
    return `From 0 to ${MOST_TEAMS} teams can go up or down.`;
  }
  if (at(divisions, 0).promoted > 0) return 'Nobody can be promoted from the top division.';
  if (at(divisions, divisions.length - 1).relegated > 0)
    return 'Nobody can be relegated from the bottom division.';
  return divisions.map(({ stages }) => faultInStages(stages)).find(Boolean) ?? null;
}

function faultInStages(stages: readonly StagePlan[]): string | null {
  if (!within(stages.length, 1, MOST_STAGES)) return `A division has from 1 to ${MOST_STAGES} stages.`;
  return stages.map((plan, index) => faultInStage(plan, stages[index + 1])).find(Boolean) ?? null;
}

function faultInStage(plan: StagePlan, next: StagePlan | undefined): string | null {
  if (plan.format === 'knockout') return next ? 'A knockout must be the last stage.' : null;
  if (plan.format === 'swiss' && !within(plan.rounds, 1, MOST_SWISS_ROUNDS)) {
    return `A Swiss has from 1 to ${MOST_SWISS_ROUNDS} rounds.`;
  }
  if (!within(groupCount(plan), 1, MOST_GROUPS)) return `A round robin has from 1 to ${MOST_GROUPS} groups.`;
  if (plan.tieBreaks.length === 0 || new Set(plan.tieBreaks).size < plan.tieBreaks.length) {
    return 'A table needs at least one step to order it, and takes each step once.';
  }
  if (!next) {
    if (groupCount(plan) > 1) return 'Groups need another stage after them, to find a champion.';
    return plan.qualifiers === 0 ? null : 'Nobody can qualify from the last stage.';
  }
  const fewest = Math.ceil((FEWEST_TEAMS * groupCount(next)) / groupCount(plan));
  if (within(plan.qualifiers, fewest, MOST_TEAMS)) return null;
  return `From ${fewest} to ${MOST_TEAMS} teams must qualify${groupCount(plan) > 1 ? ' from each group' : ''} for the next stage.`;
}

/** Each stage with the number of teams that it will have. */
function fields({ stages }: DivisionPlan, entered: number): { plan: StagePlan; teams: number }[] {
  return stages.map((plan, index) => {
    const before = stages[index - 1];
    return { plan, teams: before ? qualifiersFrom(before) * groupCount(before) : entered };
  });
}

/** Why a division cannot be played with this many teams, as the end of a sentence that starts with its name. */
export function faultInField(division: DivisionPlan, entered: number): string | null {
  if (entered < FEWEST_TEAMS) return `needs at least ${FEWEST_TEAMS} teams.`;
  if (entered < division.promoted + division.relegated) {
    return `has ${entered} teams, too few for ${division.promoted} to go up and ${division.relegated} down.`;
  }
  for (const { plan, teams } of fields(division, entered)) {
    const groups = groupCount(plan);
    const fewest = groups * Math.max(FEWEST_TEAMS, qualifiersFrom(plan));
    if (teams < fewest)
      return `needs at least ${fewest} teams for its groups and qualifiers, and would have ${teams}.`;
    if (plan.format === 'round-robin' && teams > groups * MOST_IN_ROUND_ROBIN) {
      return `would have more than ${MOST_IN_ROUND_ROBIN} teams in one round robin. Use more groups or divisions, or a Swiss.`;
    }
  }
  return null;
}

/** Without any play-off. */
export function fixturesPlanned(division: DivisionPlan, entered: number): number {
  return sum(fields(division, entered).map(({ plan, teams }) => fixturesIn(plan, teams)));
}

function fixturesIn(plan: StagePlan, teams: number): number {
  if (plan.format === 'swiss') return plan.rounds * Math.floor(teams / 2);
  if (plan.format === 'knockout') return teams - 1 + (plan.thirdPlace && teams > 3 ? 1 : 0);
  const sizes = Array.from({ length: plan.groups }, (_, group) => Math.floor((teams + group) / plan.groups));
  return sum(sizes.map((size) => (size * (size - 1)) / (plan.double ? 1 : 2)));
}

/** Without any play-off. */
export function roundsPlanned(division: DivisionPlan, entered: number): number {
  return sum(fields(division, entered).map(({ plan, teams }) => roundsFor(plan, teams)));
}

function roundsFor(plan: StagePlan, teams: number): number {
  if (plan.format === 'swiss') return plan.rounds;
  if (plan.format === 'knockout') return Math.ceil(Math.log2(teams));
  const largest = Math.ceil(teams / plan.groups);
  return (largest + (largest % 2) - 1) * (plan.double ? 2 : 1);
}
