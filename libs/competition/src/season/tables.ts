import { at } from '@spellkeeper/decider';
import { withdrawalsFrom } from '../mishaps/absentees';
import { swissBye, type Stage } from '../table/stage';
import { table, type TableRow } from '../table/table';
import { boardCount } from './board-terms';
import { decidingPlaces } from './deciding-places';
import {
  fixturesOfStage,
  ordinaryRounds,
  stageOf,
  stagePlan,
  teamsIn,
  type Season,
  type SeasonStage,
  type StageKey,
  type TableKey,
} from './season';
import { intoGroups } from './seeding';

/** A stage's teams, group by group. Before the season starts, those that its first stage would have. */
export function groupsOf(season: Season, key: StageKey): SeasonStage['groups'] {
  const begun = stageOf(season, key);
  if (begun) return begun.groups;
  return intoGroups(key.stage === 1 ? teamsIn(season, key.division) : [], stagePlan(season, key));
}

/** None for a knockout. */
export function tablesIn(season: Season, { division, stage }: StageKey): TableKey[] {
  if (stagePlan(season, { division, stage }).format === 'knockout') return [];
  return groupsOf(season, { division, stage }).map((_, index) => ({ division, stage, group: index + 1 }));
}

export function roundsToPair(season: Season, key: StageKey): number {
  const plan = stagePlan(season, key);
  return plan.format === 'swiss' ? plan.rounds - ordinaryRounds(season, key).length : 0;
}

/** Whether every ordinary fixture of a round robin or a Swiss has been drawn, and has a result. */
export function isPlayedOut(season: Season, key: StageKey): boolean {
  if (stagePlan(season, key).format === 'knockout' || roundsToPair(season, key) > 0) return false;
  return fixturesOfStage(season, key).every(({ playOff, result }) => playOff || result);
}

/** All that one group's table is made from. */
export function tableOf(season: Season, key: TableKey): Stage {
  const { settings } = season;
  const plan = stagePlan(season, key);
  if (plan.format === 'knockout') throw new Error('A knockout has no table.');
  const swissRounds = plan.format === 'swiss' ? ordinaryRounds(season, key) : [];
  const teams = at(groupsOf(season, key), key.group - 1);
  return {
    format: plan.format,
    teams,
    fixtures: fixturesOfStage(season, key).filter(({ group }) => group === key.group),
    byes: swissRounds.flatMap(({ number, byes }) =>
      byes.map((team) => swissBye(number, team, settings.forfeitSpread)),
    ),
    roundsToPair: roundsToPair(season, key),
    withdrawals: withdrawalsFrom(season, key.stage, teams),
    penalties: season.penalties.filter(({ stage, lifted }) => stage === key.stage && !lifted),
    boards: boardCount(settings),
    forfeitSpread: settings.forfeitSpread,
    matchPoints: settings.matchPoints,
    chain: plan.tieBreaks,
    decidingPlaces: decidingPlaces(season, key),
    lots: stageOf(season, key)?.lots?.order ?? null,
  };
}

interface Ranked {
  readonly fixtures: Stage['fixtures'];
  readonly rest: string;
  readonly rows: readonly TableRow[];
}

/** Each group's latest table, kept for as long as the group's list of teams is. */
const ranked = new WeakMap<Stage['teams'], Ranked>();

/** A table's rows. They are worked out again only when something in that table has changed. */
export function rowsOf(season: Season, key: TableKey): readonly TableRow[] {
  const stage = tableOf(season, key);
  const { teams, fixtures, ...others } = stage;
  const rest = JSON.stringify(others);
  const last = ranked.get(teams);
  const alike = last?.rest === rest && last.fixtures.length === fixtures.length;
  if (alike && fixtures.every((fixture, index) => fixture === last.fixtures[index])) return last.rows;
  const rows = table(stage);
  ranked.set(teams, { fixtures, rest, rows });
  return rows;
}

/**
 * The same in a strict order, for who goes on, up or down: lots part any teams that the chain leaves level,
 * and a team that has withdrawn has no place.
 */
export function orderOf(season: Season, key: TableKey): TableRow[] {
  const lots = stageOf(season, key)?.lots?.order ?? [];
  return rowsOf(season, key)
    .filter(({ withdrawn }) => !withdrawn)
    .sort((one, next) => one.rank - next.rank || lots.indexOf(one.team) - lots.indexOf(next.team));
}
