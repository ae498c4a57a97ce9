import { at } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { hasWithdrawn } from '../mishaps/absentees';
import { bracketOf, isDecided } from './bracket';
import { finalRanking } from './ranking';
import {
  divisionNumbers,
  divisionPlan,
  endingOf,
  fixturesOfStage,
  stagePlan,
  stagesIn,
  teamsIn,
  type DivisionEnding,
  type Ending,
  type Season,
  type SeasonStage,
} from './season';
import { differ } from './settings';
import { isFinished } from './stages';
import { orderOf } from './tables';

export function endDivisionWhenDue(season: Season, division: number): SeasonEvent[] {
  const due = dueEnding(season, division);
  const present = endingOf(season, division);
  if (!present) return due ? [{ type: 'DivisionEnded', ...due }] : [];
  return differ(due, present) ? reopenDivision(season, division) : [];
}

export function reopenDivision(season: Season, division: number): SeasonEvent[] {
  if (!endingOf(season, division)) return [];
  const reopened = { type: 'DivisionReopened', division } as const;
  return season.ending ? [{ type: 'SeasonReopened' }, reopened] : [reopened];
}

export function endSeasonWhenDue(season: Season): SeasonEvent[] {
  const top = endingOf(season, 1);
  if (season.ending || !top || !divisionNumbers(season).every((division) => endingOf(season, division)))
    return [];
  return [{ type: 'SeasonEnded', champion: top.champion, reason: top.reason }];
}

function dueEnding(season: Season, division: number): DivisionEnding | null {
  const plan = divisionPlan(season, division);
  const stages = stagesIn(season, division);
  if (stages.length < plan.stages.length || !stages.every((stage) => isOver(season, stage))) return null;
  const ranking = finalRanking(season, division);
  const teams = ranking.map(({ team }) => team);
  return {
    division,
    ...titleOf(season, stages),
    ranking,
    promoted: teams.slice(0, plan.promoted),
    // A team that has withdrawn takes one of the places that go down, so that the division keeps its size.
    relegated: teams.slice(Math.max(plan.promoted, teamsIn(season, division).length - plan.relegated)),
  };
}

function isOver(season: Season, stage: SeasonStage): boolean {
  if (stagePlan(season, stage).format !== 'knockout') return isFinished(season, stage);
  return (
    fixturesOfStage(season, stage).every(({ result }) => result) && bracketOf(season, stage).every(isDecided)
  );
}

function titleOf(season: Season, stages: readonly SeasonStage[]): Ending {
  const fixtures = stages.flatMap((stage) => fixturesOfStage(season, stage));
  if (fixtures.every(({ result }) => result?.verdict === 'double-forfeit')) {
    return { champion: null, reason: 'nothing-played' };
  }
  const last = at(stages, stages.length - 1);
  if (stagePlan(season, last).format === 'knockout') {
    const champion = bracketOf(season, last).at(-1)?.slots[0]?.winner ?? null;
    if (champion && hasWithdrawn(season, champion)) return { champion: null, reason: 'winner-withdrew' };
    return { champion, reason: champion ? 'won-final' : 'final-forfeited' };
  }
  const [first, second] = orderOf(season, { ...last, group: 1 });
  if (!first) return { champion: null, reason: 'winner-withdrew' };
  return first.rank === second?.rank
    ? { champion: null, reason: 'level' }
    : { champion: first.team, reason: 'top-of-table' };
}
